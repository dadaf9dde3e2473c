import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_cloudwatch_log_resource_policy", cloudFormation: "AWS::Logs::ResourcePolicy" }),
];
