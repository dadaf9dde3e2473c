import type { IamGroupPolicyAttachmentConfig } from "@cdktf/provider-aws/lib/iam-group-policy-attachment";
import { defineGenerator, joinId, type Draft } from "../kit";
import { group } from "./group";

export const groupPolicyAttachment = defineGenerator({
  type: "aws_iam_group_policy_attachment",
  service: "iam",
  permissions: [],
  parents: [group],
  list: (_aws, { GroupName, AttachedManagedPolicies }) =>
    AttachedManagedPolicies?.map((policy) => ({ ...policy, GroupName })),
  importId: ({ GroupName, PolicyArn }) => joinId("/", GroupName, PolicyArn),
  identify: ({ PolicyName }) => ({ suffix: PolicyName }),
  config: ({ GroupName, PolicyArn }): Draft<IamGroupPolicyAttachmentConfig, "aws_iam_group_policy_attachment"> => ({
    group: GroupName,
    policyArn: PolicyArn,
  }),
  links: { group: "aws_iam_group", policyArn: "aws_iam_policy" },
  stateId: "{group}/{policy_arn}",
  terraformer: "iam",
});
