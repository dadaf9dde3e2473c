import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_schemas_registry", holdsData: true })];
