import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_dax_cluster", holdsData: true }),
  defineType({ type: "aws_dax_subnet_group", vpcAnchor: true }),
];
