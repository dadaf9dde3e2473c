import type { IamGroupPolicyConfig } from "@cdktf/provider-aws/lib/iam-group-policy";
import { defineGenerator, joinId, waive, type Draft } from "../kit";
import { policyDocument } from "./listings";
import { group } from "./group";

export const groupPolicy = defineGenerator({
  type: "aws_iam_group_policy",
  service: "iam",
  permissions: [],
  parents: [group],
  list: (_aws, { GroupName, GroupPolicyList }) => GroupPolicyList?.map((policy) => ({ ...policy, GroupName })),
  importId: ({ GroupName, PolicyName }) => joinId(":", GroupName, PolicyName),
  identify: ({ PolicyName }) => ({ suffix: PolicyName }),
  config: ({ GroupName, PolicyName, PolicyDocument }): Draft<IamGroupPolicyConfig, "aws_iam_group_policy"> => ({
    group: GroupName,
    name: PolicyName,
    namePrefix: waive("the name is written in full"),
    policy: policyDocument(PolicyDocument),
  }),
  links: { group: "aws_iam_group" },
  terraformer: "iam",
  cloudFormation: [
    { type: "AWS::IAM::GroupPolicy", otherId: true, key: "{part2}:{part1}" },
    { type: "AWS::IAM::Policy", rank: 2 },
  ],
});
