import type { IamRolePolicyConfig } from "@cdktf/provider-aws/lib/iam-role-policy";
import { defineGenerator, joinId, waive, type Draft } from "../kit";
import { rolePolicyHooks } from "./hooks";
import { policyDocument } from "./listings";
import { role } from "./role";

export const rolePolicy = defineGenerator({
  type: "aws_iam_role_policy",
  service: "iam",
  permissions: [],
  parents: [role],
  list: (_aws, { RoleName, RolePolicyList }) => RolePolicyList?.map((policy) => ({ ...policy, RoleName })),
  importId: ({ RoleName, PolicyName }) => joinId(":", RoleName, PolicyName),
  identify: ({ PolicyName }) => ({ suffix: PolicyName }),
  config: ({ RoleName, PolicyName, PolicyDocument }): Draft<IamRolePolicyConfig, "aws_iam_role_policy"> => ({
    role: RoleName,
    name: PolicyName,
    namePrefix: waive("the name is written in full"),
    policy: policyDocument(PolicyDocument),
  }),
  links: { role: "aws_iam_role" },
  terraformer: "iam",
  cloudFormation: [
    { type: "AWS::IAM::Policy", otherId: true, parents: ["Roles", "Users", "Groups"] },
    { type: "AWS::IAM::RolePolicy", otherId: true, key: "{part2}:{part1}" },
  ],
  hooks: rolePolicyHooks,
});
