import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({
  aws_serverlessapplicationrepository_cloudformation_stack: "It is the same object as aws_cloudformation_stack.",
});
