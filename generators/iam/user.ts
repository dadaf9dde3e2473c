import type { IamUserConfig } from "@cdktf/provider-aws/lib/iam-user";
import { defineGenerator, tagMap, waive, type Draft } from "../kit";
import { authorizationDetails } from "./listings";

export const user = defineGenerator({
  type: "aws_iam_user",
  service: "iam",
  scope: "global",
  permissions: ["iam:GetAccountAuthorizationDetails"],
  list: (aws) => authorizationDetails(aws, "User", (page) => page.UserDetailList),
  importId: ({ UserName }) => UserName,
  identify: ({ UserName, Arn }) => ({ name: UserName, exposes: { name: UserName, arn: Arn } }),
  config: (user): Draft<IamUserConfig, "aws_iam_user"> => ({
    name: user.UserName,
    path: user.Path,
    permissionsBoundary: user.PermissionsBoundary?.PermissionsBoundaryArn,
    forceDestroy: waive("it only tells Terraform how to destroy the user"),
    tags: tagMap(user.Tags),
  }),
  links: { permissionsBoundary: "aws_iam_policy" },
  lookup: { kind: "user", by: { userName: "{name}" }, gives: ["arn"] },
  terraformer: "iam",
  cloudFormation: "AWS::IAM::User",
});
