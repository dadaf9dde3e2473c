import type { IamUserPolicyConfig } from "@cdktf/provider-aws/lib/iam-user-policy";
import { defineGenerator, joinId, waive, type Draft } from "../kit";
import { policyDocument } from "./listings";
import { user } from "./user";

export const userPolicy = defineGenerator({
  type: "aws_iam_user_policy",
  service: "iam",
  permissions: [],
  parents: [user],
  list: (_aws, { UserName, UserPolicyList }) => UserPolicyList?.map((policy) => ({ ...policy, UserName })),
  importId: ({ UserName, PolicyName }) => joinId(":", UserName, PolicyName),
  identify: ({ PolicyName }) => ({ suffix: PolicyName }),
  config: ({ UserName, PolicyName, PolicyDocument }): Draft<IamUserPolicyConfig, "aws_iam_user_policy"> => ({
    user: UserName,
    name: PolicyName,
    namePrefix: waive("the name is written in full"),
    policy: policyDocument(PolicyDocument),
  }),
  links: { user: "aws_iam_user" },
  terraformer: "iam",
  cloudFormation: [
    { type: "AWS::IAM::Policy", rank: 1 },
    { type: "AWS::IAM::UserPolicy", otherId: true, key: "{part2}:{part1}" },
  ],
});
