import { awsDefault, beingDeleted, defineListed, ownedBy, type ErrorMatch } from "../kit";
import { notSignedUp } from "./not-signed-up";

/** The account's settings and users answer only in the region where it signed up. */
const elsewhere: ErrorMatch[] = [
  ...notSignedUp,
  { name: "AccessDeniedException", message: /your identity region is/i },
];

const quicksight = { service: "quicksight", api: "quicksight", noneOn: elsewhere };
const account = { AwsAccountId: "{account}" };

export const subscription = defineListed({
  type: "aws_quicksight_account_subscription",
  ...quicksight,
  operation: "DescribeAccountSubscription",
  input: account,
  items: "AccountInfo",
  detail: { operation: "DescribeAccountSettings", input: account, noneOn: elsewhere },
  noneOn: [...elsewhere, "ResourceNotFoundException"],
  exists: {
    all: [{ field: "AccountSubscriptionStatus", equals: "ACCOUNT_CREATED" }, { present: "detail.AccountSettings" }],
  },
  id: "{account}",
  name: "{AccountName}",
  holdsData: true,
});

export const accountSettings = defineListed({
  type: "aws_quicksight_account_settings",
  ...quicksight,
  parents: [subscription],
  operation: "DescribeAccountSettings",
  input: account,
  items: "AccountSettings",
  id: "{account}",
  rules: [
    {
      when: {
        all: [
          { field: "DefaultNamespace", equals: "default" },
          { field: "TerminationProtectionEnabled", equals: true },
        ],
      },
      verdict: awsDefault("it has the default namespace and termination protection"),
    },
  ],
});

export const ipRestriction = defineListed({
  type: "aws_quicksight_ip_restriction",
  ...quicksight,
  parents: [subscription],
  operation: "DescribeIpRestriction",
  input: account,
  exists: {
    any: [
      { field: "Enabled", equals: true },
      { present: "IpRestrictionRuleMap.*" },
      { present: "VpcIdRestrictionRuleMap.*" },
      { present: "VpcEndpointIdRestrictionRuleMap.*" },
    ],
  },
  id: "{account}",
});

export const customPermissions = defineListed({
  type: "aws_quicksight_custom_permissions",
  ...quicksight,
  parents: [subscription],
  operation: "ListCustomPermissions",
  input: account,
  items: "CustomPermissionsList",
  id: "{account},{CustomPermissionsName}",
  name: "{CustomPermissionsName}",
  exposes: { custom_permissions_name: "{CustomPermissionsName}", arn: "{Arn}" },
});

// The default namespace is part of the subscription, which is therefore the parent of what it holds.
export const namespace = defineListed({
  type: "aws_quicksight_namespace",
  ...quicksight,
  parents: [subscription],
  operation: "ListNamespaces",
  input: account,
  items: "Namespaces",
  exists: { field: "Name", differs: "default" },
  id: "{account},{Name}",
  name: "{Name}",
  exposes: { namespace: "{Name}", arn: "{Arn}" },
  rules: [
    { when: { field: "CreationStatus", equals: "DELETING" }, verdict: beingDeleted("its CreationStatus says so") },
  ],
});

const inNamespace = { ...account, Namespace: "{parent.Name|or default}" };

const forEachRole = ["ADMIN", "AUTHOR", "READER", "ADMIN_PRO", "AUTHOR_PRO", "READER_PRO"].map((Role) => ({
  ...inNamespace,
  Role,
}));

export const group = defineListed({
  type: "aws_quicksight_group",
  ...quicksight,
  parents: [subscription, namespace],
  operation: "ListGroups",
  input: inNamespace,
  items: "GroupList",
  id: "{account}/{input.Namespace}/{GroupName}",
  name: "{GroupName}",
  exposes: { group_name: "{GroupName}", arn: "{Arn}" },
  rules: [
    {
      when: { field: "parent.AuthenticationType", equals: ["IAM_IDENTITY_CENTER", "ACTIVE_DIRECTORY"] },
      verdict: ownedBy("the identity provider", "the account's AuthenticationType says that groups come from it"),
    },
  ],
});

export const groupMembership = defineListed({
  type: "aws_quicksight_group_membership",
  ...quicksight,
  parents: [group],
  operation: "ListGroupMemberships",
  input: { ...account, Namespace: "{parent.input.Namespace}", GroupName: "{parent.GroupName}" },
  items: "GroupMemberList",
  id: "{account}/{input.Namespace}/{parent.GroupName}/{MemberName}",
  suffix: "{MemberName}",
});

export const iamPolicyAssignment = defineListed({
  type: "aws_quicksight_iam_policy_assignment",
  ...quicksight,
  parents: [subscription, namespace],
  operation: "ListIAMPolicyAssignments",
  input: inNamespace,
  items: "IAMPolicyAssignments",
  id: "{account},{input.Namespace},{AssignmentName}",
  name: "{AssignmentName}",
});

export const userCustomPermission = defineListed({
  type: "aws_quicksight_user_custom_permission",
  ...quicksight,
  parents: [subscription, namespace],
  operation: "ListUsers",
  input: inNamespace,
  items: "UserList",
  exists: { present: "CustomPermissionsName" },
  id: "{account},{input.Namespace},{UserName}",
  name: "{UserName}",
});

export const roleCustomPermission = defineListed({
  type: "aws_quicksight_role_custom_permission",
  ...quicksight,
  parents: [subscription, namespace],
  operation: "DescribeRoleCustomPermission",
  input: forEachRole,
  noneOn: [...elsewhere, "ResourceNotFoundException"],
  exists: { present: "CustomPermissionsName" },
  id: "{account},{input.Namespace},{input.Role}",
  suffix: "{input.Role|lower}",
});

// AWS refuses the call where QuickSight manages the users itself.
export const roleMembership = defineListed({
  type: "aws_quicksight_role_membership",
  ...quicksight,
  parents: [subscription, namespace],
  operation: "ListRoleMemberships",
  input: forEachRole,
  items: "MembersList",
  noneOn: [...elsewhere, "InvalidParameterValueException", "PreconditionNotMetException"],
  id: "{account},{input.Namespace},{input.Role},{item}",
  suffix: "{input.Role|lower}-{item}",
});
