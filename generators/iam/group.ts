import type { IamGroupConfig } from "@cdktf/provider-aws/lib/iam-group";
import { defineGenerator, type Draft } from "../kit";
import { authorizationDetails } from "./listings";

export const group = defineGenerator({
  type: "aws_iam_group",
  service: "iam",
  scope: "global",
  permissions: ["iam:GetAccountAuthorizationDetails"],
  list: (aws) => authorizationDetails(aws, "Group", (page) => page.GroupDetailList),
  importId: ({ GroupName }) => GroupName,
  identify: ({ GroupName, Arn }) => ({ exposes: { name: GroupName, arn: Arn } }),
  config: ({ GroupName, Path }): Draft<IamGroupConfig, "aws_iam_group"> => ({ name: GroupName, path: Path }),
  lookup: { kind: "group", by: { groupName: "{name}" }, gives: ["arn"] },
  terraformer: "iam",
  cloudFormation: "AWS::IAM::Group",
});
