import type { IamRolePolicyAttachmentConfig } from "@cdktf/provider-aws/lib/iam-role-policy-attachment";
import { defineGenerator, joinId, type Draft } from "../kit";
import { role } from "./role";

export const rolePolicyAttachment = defineGenerator({
  type: "aws_iam_role_policy_attachment",
  service: "iam",
  permissions: [],
  parents: [role],
  list: (_aws, { RoleName, AttachedManagedPolicies }) =>
    AttachedManagedPolicies?.map((policy) => ({ ...policy, RoleName })),
  importId: ({ RoleName, PolicyArn }) => joinId("/", RoleName, PolicyArn),
  identify: ({ PolicyName }) => ({ suffix: PolicyName }),
  config: ({ RoleName, PolicyArn }): Draft<IamRolePolicyAttachmentConfig, "aws_iam_role_policy_attachment"> => ({
    role: RoleName,
    policyArn: PolicyArn,
  }),
  links: { role: "aws_iam_role", policyArn: "aws_iam_policy" },
  terraformer: "iam",
});
