import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_qldb_ledger", holdsData: true, terraformer: "qldb" })];
