import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_athena_data_catalog", arn: { kind: "athena:datacatalog", id: "{rest}" } }),
  defineType({
    type: "aws_athena_workgroup",
    stock: { "configuration.engine_version": { selected_engine_version: "AUTO" } },
    arn: { kind: "athena:workgroup", id: "{rest}" },
    cloudFormation: "AWS::Athena::WorkGroup",
  }),
];
