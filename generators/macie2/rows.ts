import { beingDeleted, defineListed, ownedBy } from "../kit";
import { notTheAdministrator } from "../kit/listed/none-here";
import { unlessInOrganization } from "../organizations/invitations";

const macie = { service: "macie2", api: "macie2" };

export const session = defineListed({
  type: "aws_macie2_account",
  ...macie,
  operation: "GetMacieSession",
  id: "{account}",
  name: "macie",
  stock: { status: "ENABLED" },
});

const ofSession = { ...macie, parents: [session] };

export const exportConfiguration = defineListed({
  type: "aws_macie2_classification_export_configuration",
  ...ofSession,
  operation: "GetClassificationExportConfiguration",
  items: "configuration.s3Destination",
  id: "{region}",
});

export const job = defineListed({
  type: "aws_macie2_classification_job",
  ...ofSession,
  operation: "ListClassificationJobs",
  items: "items",
  id: "{jobId}",
  name: "{name}",
  rules: [{ when: { field: "jobStatus", equals: ["CANCELLED", "COMPLETE"] }, verdict: beingDeleted("it has ended") }],
});

export const dataIdentifier = defineListed({
  type: "aws_macie2_custom_data_identifier",
  ...ofSession,
  operation: "ListCustomDataIdentifiers",
  items: "items",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
});

export const findingsFilter = defineListed({
  type: "aws_macie2_findings_filter",
  ...ofSession,
  operation: "ListFindingsFilters",
  items: "findingsFilterListItems",
  id: "{id}",
  name: "{name}",
  tags: "tags",
  exposes: { arn: "{arn}" },
});

export const member = defineListed({
  type: "aws_macie2_member",
  ...ofSession,
  operation: "ListMembers",
  noneOn: notTheAdministrator,
  items: "members",
  id: "{accountId}",
  suffix: "{accountId}",
  tags: "tags",
  exposes: { arn: "{arn}" },
  rules: [
    {
      when: { absent: "email" },
      verdict: ownedBy("AWS Organizations", "it has no email address, so it was not invited"),
    },
  ],
});

export const accepter = defineListed({
  type: "aws_macie2_invitation_accepter",
  ...ofSession,
  operation: "GetAdministratorAccount",
  noneOn: ["ResourceNotFoundException"],
  items: "administrator",
  exists: { present: "invitationId" },
  id: "{accountId}",
  ...unlessInOrganization,
});

export const administrator = defineListed({
  type: "aws_macie2_organization_admin_account",
  ...macie,
  operation: "ListOrganizationAdminAccounts",
  noneOn: notTheAdministrator,
  items: "adminAccounts",
  id: "{accountId}",
  name: "administrator",
});
