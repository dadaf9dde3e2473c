import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_dynamodb_table_replica", holdsData: true })];
