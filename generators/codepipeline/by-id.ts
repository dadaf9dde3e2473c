import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_codepipeline", stock: { "stage.action.run_order": 1 } })];
