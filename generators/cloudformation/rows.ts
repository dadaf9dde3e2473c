import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({
  aws_cloudformation_stack_instances: "Each instance is listed as an aws_cloudformation_stack_set_instance.",
});
