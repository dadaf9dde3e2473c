import type { IamUserGroupMembershipConfig } from "@cdktf/provider-aws/lib/iam-user-group-membership";
import { defineGenerator, joinId, type Draft } from "../kit";
import { userGroupMembershipHooks } from "./hooks";
import { user } from "./user";

export const userGroupMembership = defineGenerator({
  type: "aws_iam_user_group_membership",
  service: "iam",
  permissions: [],
  parents: [user],
  // One for each group: the import id names the groups, and must not change when the user joins another.
  list: (_aws, { UserName, GroupList }) => GroupList?.map((GroupName) => ({ UserName, GroupName })),
  importId: ({ UserName, GroupName }) => joinId("/", UserName, GroupName),
  identify: ({ GroupName }) => ({ suffix: GroupName }),
  config: ({ UserName, GroupName }): Draft<IamUserGroupMembershipConfig, "aws_iam_user_group_membership"> => ({
    user: UserName,
    groups: [GroupName],
  }),
  links: { user: "aws_iam_user", groups: "aws_iam_group" },
  terraformer: "iam",
  cloudFormation: { type: "AWS::IAM::UserToGroupAddition", otherId: true, parents: ["Users"] },
  hooks: userGroupMembershipHooks,
});
