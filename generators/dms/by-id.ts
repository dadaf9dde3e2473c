import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_dms_replication_subnet_group", vpcAnchor: true })];
