import { defineType } from "../kit";
import { groupMembershipHooks, policyAttachmentHooks } from "./hooks";

export const byId = [
  defineType({ type: "aws_iam_group_membership", hooks: groupMembershipHooks }),
  defineType({ type: "aws_iam_policy_attachment", hooks: policyAttachmentHooks }),
];
