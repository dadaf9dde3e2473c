import { awsDefault, defineListed } from "../kit";
import { application, permissionSet } from "./list-ssoadmin";

const identityCenter = { service: "ssoadmin", api: "sso-admin" };

const ofSet = {
  ...identityCenter,
  parents: [permissionSet],
  parentFields: ["InstanceArn", "PermissionSetArn"],
  input: { InstanceArn: "{parent.InstanceArn}", PermissionSetArn: "{parent.PermissionSetArn}" },
} as const;
const setId = "{parent.PermissionSetArn},{parent.InstanceArn}";

export const managedPolicy = defineListed({
  type: "aws_ssoadmin_managed_policy_attachment",
  ...ofSet,
  operation: "ListManagedPoliciesInPermissionSet",
  items: "AttachedManagedPolicies",
  id: `{Arn},${setId}`,
  suffix: "{Name}",
});

export const customerPolicy = defineListed({
  type: "aws_ssoadmin_customer_managed_policy_attachment",
  ...ofSet,
  operation: "ListCustomerManagedPolicyReferencesInPermissionSet",
  items: "CustomerManagedPolicyReferences",
  id: `{Name},{Path|or /},${setId}`,
  suffix: "{Name}",
});

export const inlinePolicy = defineListed({
  type: "aws_ssoadmin_permission_set_inline_policy",
  ...ofSet,
  operation: "GetInlinePolicyForPermissionSet",
  exists: { present: "InlinePolicy" },
  id: setId,
});

export const boundary = defineListed({
  type: "aws_ssoadmin_permissions_boundary_attachment",
  ...ofSet,
  operation: "GetPermissionsBoundaryForPermissionSet",
  noneOn: ["ResourceNotFoundException"],
  items: "PermissionsBoundary",
  id: setId,
});

const ofApplication = {
  ...identityCenter,
  parents: [application],
  parentFields: ["ApplicationArn"],
  input: { ApplicationArn: "{parent.ApplicationArn}" },
} as const;

export const accessScope = defineListed({
  type: "aws_ssoadmin_application_access_scope",
  ...ofApplication,
  operation: "ListApplicationAccessScopes",
  items: "Scopes",
  id: "{parent.ApplicationArn},{Scope}",
  suffix: "{Scope}",
});

export const assignment = defineListed({
  type: "aws_ssoadmin_application_assignment",
  ...ofApplication,
  operation: "ListApplicationAssignments",
  items: "ApplicationAssignments",
  id: "{parent.ApplicationArn},{PrincipalId},{PrincipalType}",
  suffix: "{PrincipalId}",
});

export const assignmentConfiguration = defineListed({
  type: "aws_ssoadmin_application_assignment_configuration",
  ...ofApplication,
  operation: "GetApplicationAssignmentConfiguration",
  id: "{parent.ApplicationArn}",
  rules: [
    { when: { field: "AssignmentRequired", equals: true }, verdict: awsDefault("assignments are required by default") },
  ],
});
