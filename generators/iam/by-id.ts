import { defineType } from "../kit";
import { groupMembershipHooks, policyAttachmentHooks } from "./hooks";

export const byId = [
  defineType({ type: "aws_iam_group_membership", hooks: groupMembershipHooks }),
  defineType({ type: "aws_iam_policy_attachment", hooks: policyAttachmentHooks }),
  defineType({ type: "aws_iam_user_ssh_key", stock: { status: "Active" } }),
];
