import { beingDeleted, defineListed, defineUnlisted } from "../kit";
import { notTheAdministrator } from "../kit/listed/none-here";

const auditManager = { service: "auditmanager", api: "auditmanager" };

export const registration = defineListed({
  type: "aws_auditmanager_account_registration",
  ...auditManager,
  operation: "GetAccountStatus",
  exists: { field: "status", equals: "ACTIVE" },
  id: "{region}",
  name: "audit manager",
});

// Audit Manager refuses every other call until the account is registered.
const registered = { ...auditManager, parents: [registration] };

export const assessment = defineListed({
  type: "aws_auditmanager_assessment",
  ...registered,
  operation: "ListAssessments",
  items: "assessmentMetadata",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "arn:{partition}:auditmanager:{region}:{account}:assessment/{id}" },
  holdsData: true,
});

export const delegation = defineListed({
  type: "aws_auditmanager_assessment_delegation",
  ...registered,
  operation: "ListAssessments",
  items: "assessmentMetadata.delegations",
  id: "{outer.id},{roleArn},{controlSetId}",
  name: "{outer.name} {controlSetId}",
});

export const control = defineListed({
  type: "aws_auditmanager_control",
  ...registered,
  operation: "ListControls",
  input: { controlType: "Custom" },
  items: "controlMetadataList",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
});

export const framework = defineListed({
  type: "aws_auditmanager_framework",
  ...registered,
  operation: "ListAssessmentFrameworks",
  input: { frameworkType: "Custom" },
  items: "frameworkMetadataList",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
});

export const frameworkShare = defineListed({
  type: "aws_auditmanager_framework_share",
  ...registered,
  operation: "ListAssessmentFrameworkShareRequests",
  input: { requestType: "SENT" },
  items: "assessmentFrameworkShareRequests",
  id: "{id}",
  name: "{frameworkName} {destinationAccount}",
  rules: [
    {
      when: { field: "status", equals: ["EXPIRED", "FAILED", "DECLINED", "REVOKED"] },
      verdict: beingDeleted("the request has ended"),
    },
  ],
});

export const administrator = defineListed({
  type: "aws_auditmanager_organization_admin_account_registration",
  ...registered,
  operation: "GetOrganizationAdminAccount",
  noneOn: [...notTheAdministrator, "ResourceNotFoundException"],
  exists: { field: "adminAccountId", differs: "{account}" },
  id: "{adminAccountId}",
  suffix: "administrator",
});

export const unlisted = defineUnlisted({
  aws_auditmanager_assessment_report: "A report is a document that an assessment produced, and not infrastructure.",
});
