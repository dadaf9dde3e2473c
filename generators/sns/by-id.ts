import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_sns_topic_policy",
    cloudFormation: { type: "AWS::SNS::TopicPolicy", otherId: true, parents: ["Topics"] },
  }),
];
