import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_kms_replica_external_key", holdsData: true })];
