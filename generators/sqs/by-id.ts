import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_sqs_queue_policy",
    cloudFormation: { type: "AWS::SQS::QueuePolicy", otherId: true, parents: ["Queues"] },
  }),
];
