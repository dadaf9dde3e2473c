import { defineSeeds } from "../rig/seeds";

const instance = { InstanceArn: "{{center.Instances.0.InstanceArn}}" };
const set = { ...instance, PermissionSetArn: "{{set.PermissionSet.PermissionSetArn}}" };

export default defineSeeds({
  seeds: [
    { call: "sso-admin ListInstances", as: "center" },
    {
      call: "sso-admin CreatePermissionSet",
      input: { ...instance, Name: "support", SessionDuration: "PT4H" },
      as: "set",
      type: "aws_ssoadmin_permission_set",
      holds: { name: "support", session_duration: "PT4H" },
    },
    {
      call: "sso-admin AttachManagedPolicyToPermissionSet",
      input: { ...set, ManagedPolicyArn: "arn:aws:iam::aws:policy/ReadOnlyAccess" },
      type: "aws_ssoadmin_managed_policy_attachment",
      holds: { managed_policy_arn: "arn:aws:iam::aws:policy/ReadOnlyAccess" },
    },
    {
      call: "sso-admin AttachCustomerManagedPolicyReferenceToPermissionSet",
      input: { ...set, CustomerManagedPolicyReference: { Name: "tickets", Path: "/support/" } },
      type: "aws_ssoadmin_customer_managed_policy_attachment",
      holds: { customer_managed_policy_reference: { name: "tickets", path: "/support/" } },
    },
    {
      call: "sso-admin PutInlinePolicyToPermissionSet",
      input: {
        ...set,
        InlinePolicy: JSON.stringify({
          Version: "2012-10-17",
          Statement: [{ Effect: "Allow", Action: "support:*", Resource: "*" }],
        }),
      },
      type: "aws_ssoadmin_permission_set_inline_policy",
      plans: { permission_set_arn: set.PermissionSetArn },
    },
    {
      call: "sso-admin CreateAccountAssignment",
      input: {
        ...set,
        TargetId: "{{account}}",
        TargetType: "AWS_ACCOUNT",
        PrincipalType: "GROUP",
        PrincipalId: "f81d4fae-7dec-11d0-a765-00a0c91e6bf6",
      },
      type: "aws_ssoadmin_account_assignment",
      holds: { principal_type: "GROUP", principal_id: "f81d4fae-7dec-11d0-a765-00a0c91e6bf6" },
    },
    { call: "sso-admin ProvisionPermissionSet", input: { ...set, TargetType: "ALL_PROVISIONED_ACCOUNTS" } },
    {
      call: "sso-admin PutPermissionsBoundaryToPermissionSet",
      input: { ...set, PermissionsBoundary: { ManagedPolicyArn: "arn:aws:iam::aws:policy/PowerUserAccess" } },
      type: "aws_ssoadmin_permissions_boundary_attachment",
      holds: { permissions_boundary: { managed_policy_arn: "arn:aws:iam::aws:policy/PowerUserAccess" } },
    },
  ],
});
