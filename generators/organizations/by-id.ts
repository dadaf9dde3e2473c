import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_organizations_account", holdsData: true })];
