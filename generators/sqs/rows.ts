import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({
  aws_sqs_queue_policy: "The policy argument of aws_sqs_queue holds it.",
  aws_sqs_queue_redrive_allow_policy: "The redrive_allow_policy argument of aws_sqs_queue holds it.",
  aws_sqs_queue_redrive_policy: "The redrive_policy argument of aws_sqs_queue holds it.",
});
