import { paginateListActivities, SFNClient } from "@aws-sdk/client-sfn";
import { defineListing, listAll } from "../kit";

export const activity = defineListing({
  type: "aws_sfn_activity",
  service: "sfn",
  permissions: ["states:ListActivities"],
  list: (aws) =>
    listAll(aws.client(SFNClient), paginateListActivities, { maxResults: 1000 }, (page) => page.activities),
  importId: ({ activityArn }) => activityArn,
  identify: ({ name, activityArn }) => ({ name, exposes: { arn: activityArn } }),
  arn: { kind: "states:activity", id: "{arn}" },
  terraformer: "sfn",
  cloudFormation: "AWS::StepFunctions::Activity",
});
