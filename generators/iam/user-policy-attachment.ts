import type { IamUserPolicyAttachmentConfig } from "@cdktf/provider-aws/lib/iam-user-policy-attachment";
import { defineGenerator, joinId, type Draft } from "../kit";
import { user } from "./user";

export const userPolicyAttachment = defineGenerator({
  type: "aws_iam_user_policy_attachment",
  service: "iam",
  permissions: [],
  parents: [user],
  list: (_aws, { UserName, AttachedManagedPolicies }) =>
    AttachedManagedPolicies?.map((policy) => ({ ...policy, UserName })),
  importId: ({ UserName, PolicyArn }) => joinId("/", UserName, PolicyArn),
  identify: ({ PolicyName }) => ({ suffix: PolicyName }),
  config: ({ UserName, PolicyArn }): Draft<IamUserPolicyAttachmentConfig, "aws_iam_user_policy_attachment"> => ({
    user: UserName,
    policyArn: PolicyArn,
  }),
  links: { user: "aws_iam_user", policyArn: "aws_iam_policy" },
  stateId: "{user}/{policy_arn}",
  terraformer: "iam",
});
