import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_timestreamwrite_table", holdsData: true }),
  defineType({ type: "aws_timestreamwrite_database", holdsData: true }),
];
