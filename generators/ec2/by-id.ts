import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_ebs_snapshot_copy", holdsData: true }),
  defineType({ type: "aws_ebs_snapshot_import", holdsData: true }),
  defineType({ type: "aws_ami_copy", holdsData: true }),
  defineType({ type: "aws_ami_from_instance", holdsData: true }),
];
