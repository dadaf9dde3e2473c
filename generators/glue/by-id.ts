import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_glue_registry", arn: { kind: "glue:registry", id: "{arn}" } }),
  defineType({ type: "aws_glue_schema", arn: { kind: "glue:schema", id: "{arn}" } }),
  defineType({ type: "aws_glue_workflow", arn: { kind: "glue:workflow", id: "{rest}" } }),
];
