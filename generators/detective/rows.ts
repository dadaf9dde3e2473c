import { awsDefault, defineListed, ownedBy } from "../kit";
import { notTheAdministrator } from "../kit/listed/none-here";

const detective = { service: "detective", api: "detective" };

export const graph = defineListed({
  type: "aws_detective_graph",
  ...detective,
  operation: "ListGraphs",
  items: "GraphList",
  id: "{Arn}",
  name: "detective",
  exposes: { graph_arn: "{Arn}" },
  holdsData: true,
});

const ofGraph = { ...detective, parents: [graph], input: { GraphArn: "{parent.Arn}" } };
const byOrganization = {
  when: { field: "InvitationType", equals: "ORGANIZATION" },
  verdict: ownedBy("AWS Organizations", "the account joined through the organization"),
};

export const member = defineListed({
  type: "aws_detective_member",
  ...ofGraph,
  operation: "ListMembers",
  items: "MemberDetails",
  id: "{parent.Arn}/{AccountId}",
  suffix: "{AccountId}",
  rules: [byOrganization],
});

export const organizationConfiguration = defineListed({
  type: "aws_detective_organization_configuration",
  ...ofGraph,
  operation: "DescribeOrganizationConfiguration",
  noneOn: notTheAdministrator,
  id: "{parent.Arn}",
  rules: [{ when: { not: { field: "AutoEnable", equals: true } }, verdict: awsDefault("it is off") }],
});

export const accepter = defineListed({
  type: "aws_detective_invitation_accepter",
  ...detective,
  operation: "ListInvitations",
  items: "Invitations",
  exists: { field: "Status", equals: ["ENABLED", "ACCEPTED_BUT_DISABLED"] },
  id: "{GraphArn}",
  name: "from {AdministratorId}",
  rules: [byOrganization],
});

export const administrator = defineListed({
  type: "aws_detective_organization_admin_account",
  ...detective,
  operation: "ListOrganizationAdminAccounts",
  action: "detective:ListOrganizationAdminAccount",
  noneOn: notTheAdministrator,
  items: "Administrators",
  id: "{AccountId}",
  name: "administrator",
});
