import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_macie2_account", stock: { status: "ENABLED" } })];
