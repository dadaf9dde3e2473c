import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_cloudformation_stack_set",
    stock: { execution_role_name: "AWSCloudFormationStackSetExecutionRole", managed_execution: {} },
  }),
];
