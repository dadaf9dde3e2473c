import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_ami", arn: { kind: "ec2:image", id: "{rest}" } }),
  defineType({ type: "aws_ebs_snapshot", arn: { kind: "ec2:snapshot", id: "{rest}" } }),
  defineType({ type: "aws_ec2_capacity_reservation", arn: { kind: "ec2:capacity-reservation", id: "{rest}" } }),
  defineType({ type: "aws_ec2_host", arn: { kind: "ec2:dedicated-host", id: "{rest}" } }),
  defineType({ type: "aws_ebs_snapshot_copy", holdsData: true }),
  defineType({ type: "aws_ebs_snapshot_import", holdsData: true }),
  defineType({ type: "aws_ami_copy", holdsData: true }),
  defineType({ type: "aws_ami_from_instance", holdsData: true }),
];
