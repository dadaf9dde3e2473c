import { where, named, type Override, type Overrides } from "../override";

type Others = NonNullable<Override["others"]>;

const holders = [
  ["role", "Role"],
  ["user", "User"],
  ["group", "Group"],
] as const;
const policy = { name: "PolicyName", policy: "PolicyDocument" };

function policiesOf(holder: string): Others {
  return [
    {
      type: `aws_iam_${holder}_policy`,
      suffix: "policy",
      from: "Policies",
      isAwaited: true,
      arguments: { ...policy, [holder]: "@Ref" },
    },
    {
      type: `aws_iam_${holder}_policy_attachment`,
      suffix: "attachment",
      from: "ManagedPolicyArns",
      isAwaited: true,
      arguments: { [holder]: "@Ref", policy_arn: "." },
    },
  ];
}

export const identity: Overrides = {
  "IAM::AccessKey": where("user=UserName Ref>id SecretAccessKey>secret:secret", { implied: ["Serial"] }),
  "IAM::ServiceLinkedRole": where("Ref>name RoleName>name"),
  "IAM::Group": { arguments: { name: named("GroupName", { maxLength: 128 }) }, others: policiesOf("group") },
  "IAM::InstanceProfile": { arguments: { name: "InstanceProfileName", role: "Roles[0]" } },
  "IAM::ManagedPolicy": {
    arguments: { name: "ManagedPolicyName", policy: "PolicyDocument" },
    attributes: { Ref: "arn", PolicyArn: "arn" },
    others: holders.map(([holder, property]) => ({
      type: `aws_iam_${holder}_policy_attachment`,
      suffix: holder,
      from: `${property}s`,
      isAwaited: true,
      arguments: { [holder]: ".", policy_arn: "@Ref" },
    })),
  },
  "IAM::Policy": {
    onlyOthers: true,
    others: holders.map(([holder, property]) => ({
      type: `aws_iam_${holder}_policy`,
      suffix: holder,
      from: `${property}s`,
      isAwaited: true,
      arguments: { [holder]: ".", name: "/PolicyName", policy: "/PolicyDocument" },
    })),
  },
  "IAM::Role": {
    arguments: { name: "RoleName", assume_role_policy: "AssumeRolePolicyDocument" },
    attributes: { RoleId: "unique_id" },
    others: policiesOf("role"),
  },
  "IAM::SAMLProvider": { arguments: { name: named("Name", { maxLength: 128 }) } },
  "IAM::User": {
    arguments: { name: named("UserName", { maxLength: 64 }) },
    others: [
      ...policiesOf("user"),
      {
        type: "aws_iam_user_group_membership",
        suffix: "groups",
        when: "Groups",
        arguments: { user: "@Ref", groups: "Groups" },
      },
    ],
  },
  "IAM::UserToGroupAddition": {
    onlyOthers: true,
    others: [
      {
        type: "aws_iam_user_group_membership",
        suffix: "member",
        from: "Users",
        arguments: { user: ".", groups: "/GroupName" },
      },
    ],
  },
  ...Object.fromEntries(
    holders.map(([holder, property]) => [
      `IAM::${property}Policy`,
      { arguments: { ...policy, [holder]: `${property}Name` } },
    ]),
  ),
  "KMS::Alias": { arguments: { name: "AliasName" } },
  "KMS::Key": {
    arguments: {
      policy: "KeyPolicy",
      is_enabled: "Enabled",
      customer_master_key_spec: "KeySpec",
      deletion_window_in_days: "PendingWindowInDays",
    },
    implied: ["[Origin=AWS_KMS].Origin"],
  },
  "KMS::ReplicaKey": { arguments: { policy: "KeyPolicy", deletion_window_in_days: "PendingWindowInDays" } },
};
