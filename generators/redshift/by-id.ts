import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_redshift_subnet_group", vpcAnchor: true })];
