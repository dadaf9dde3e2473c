import { texts, type Hooks, type ObjectName } from "../kit/hooks";

function pairs(type: string, owners: unknown, members: unknown): ObjectName[] {
  return texts(owners).flatMap((owner) => texts(members).map((member) => ({ type, id: `${owner}/${member}` })));
}

export const roleHooks: Hooks = {
  members: [
    {
      argument: "inline_policy",
      members: (policy, role) => texts(policy.name).map((label) => ({ label, importId: `${role}:${label}` })),
      declaredBy: { aws_iam_role_policy: (policy) => [policy.role, texts(policy.name)] },
    },
    {
      argument: "managed_policy_arns",
      members: ({ value }, role) => texts(value).map((label) => ({ label, importId: `${role}/${label}` })),
      declaredBy: { aws_iam_role_policy_attachment: (attachment) => [attachment.role, texts(attachment.policy_arn)] },
    },
  ],
};

export const rolePolicyHooks: Hooks = {
  declaredKeys: {
    "AWS::IAM::Policy": (_, properties) =>
      properties?.PolicyName
        ? [...properties.Roles, ...properties.Users, ...properties.Groups].flatMap((holder) =>
            holder ? `${holder}:${properties.PolicyName}` : [],
          )
        : [],
  },
};

export const instanceProfileHooks: Hooks = {
  writingRead: async (name, aws) => (await import("./dangling-role")).danglingRoleByName(name, aws),
};

export const groupMembershipHooks: Hooks = {
  objects: ({ users, group }) => pairs("aws_iam_user_group_membership", users, group),
};

export const userGroupMembershipHooks: Hooks = {
  objects: ({ user, groups }) => pairs("aws_iam_user_group_membership", user, groups),
};

export const policyAttachmentHooks: Hooks = {
  objects: ({ groups, roles, users, policy_arn: policy }) => [
    ...pairs("aws_iam_group_policy_attachment", groups, policy),
    ...pairs("aws_iam_role_policy_attachment", roles, policy),
    ...pairs("aws_iam_user_policy_attachment", users, policy),
  ],
};
