import {
  DescribeOrganizationCommand,
  OrganizationsClient,
  paginateListAccounts,
  paginateListOrganizationalUnitsForParent,
  paginateListPolicies,
  paginateListRoots,
  paginateListTargetsForPolicy,
  PolicyType,
  type Organization,
  type OrganizationalUnit,
  type PolicySummary,
} from "@aws-sdk/client-organizations";
import { defineListing, joinId, listAll, ownedBy, ownedByAnotherAccount, unlessAbsent, type Aws } from "../kit";
import { goneIf } from "../ownership/gone";

const describe = "organizations:DescribeOrganization";

async function organizationOf(aws: Aws): Promise<Organization | undefined> {
  const call = aws.client(OrganizationsClient).send(new DescribeOrganizationCommand({}));
  return (await unlessAbsent(call, "AWSOrganizationsNotInUseException"))?.Organization;
}

/** What is in an organization belongs to its management account. A member lists only the organization, as another's. */
async function ifManager<Item>(aws: Aws, list: (client: OrganizationsClient) => Promise<Item[]>): Promise<Item[]> {
  return (await organizationOf(aws))?.MasterAccountId === aws.account ? list(aws.client(OrganizationsClient)) : [];
}

async function unitsBelow(
  client: OrganizationsClient,
  parents: readonly { Id?: string }[],
): Promise<OrganizationalUnit[]> {
  const branches = parents.map(async ({ Id }) => {
    const units = await listAll(
      client,
      paginateListOrganizationalUnitsForParent,
      { ParentId: Id, MaxResults: 20 },
      (page) => page.OrganizationalUnits,
    );
    return [...units, ...(await unitsBelow(client, units))];
  });
  return (await Promise.all(branches)).flat();
}

async function allPolicies(client: OrganizationsClient): Promise<PolicySummary[]> {
  // A partition that lacks a policy type calls it invalid.
  const listings = Object.values(PolicyType).map((Filter) =>
    unlessAbsent(
      listAll(client, paginateListPolicies, { Filter, MaxResults: 20 }, (page) => page.Policies),
      "InvalidInputException",
    ),
  );
  return (await Promise.all(listings)).flatMap((policies) => policies ?? []);
}

export const organization = defineListing({
  type: "aws_organizations_organization",
  service: "organization",
  scope: "global",
  permissions: [describe],
  list: async (aws) => [(await organizationOf(aws)) ?? []].flat(),
  importId: ({ Id }) => Id,
  owner: ({ MasterAccountId }, aws) => ownedByAnotherAccount(MasterAccountId, aws.account),
  identify: () => ({ name: "organization" }),
  terraformer: "organization",
});

export const account = defineListing({
  type: "aws_organizations_account",
  service: "organization",
  scope: "global",
  permissions: [describe, "organizations:ListAccounts"],
  list: (aws) =>
    ifManager(aws, (client) => listAll(client, paginateListAccounts, { MaxResults: 20 }, (page) => page.Accounts)),
  importId: ({ Id }) => Id,
  owner: ({ State, Status }) => goneIf(State ?? Status, "SUSPENDED", "PENDING_CLOSURE", "CLOSED"),
  identify: ({ Name }) => ({ name: Name }),
  terraformer: "organization",
  note: "Destroying it removes the account from the organization.",
});

export const unit = defineListing({
  type: "aws_organizations_organizational_unit",
  service: "organization",
  scope: "global",
  permissions: [describe, "organizations:ListRoots", "organizations:ListOrganizationalUnitsForParent"],
  list: (aws) =>
    ifManager(aws, async (client) =>
      unitsBelow(client, await listAll(client, paginateListRoots, {}, (page) => page.Roots)),
    ),
  importId: ({ Id }) => Id,
  identify: ({ Id, Name }) => ({ name: Name, exposes: { id: Id } }),
  terraformer: "organization",
});

export const policy = defineListing({
  type: "aws_organizations_policy",
  service: "organization",
  scope: "global",
  permissions: [describe, "organizations:ListPolicies"],
  list: (aws) => ifManager(aws, allPolicies),
  importId: ({ Id }) => Id,
  owner({ AwsManaged, Name }) {
    if (AwsManaged) return ownedBy("AWS", "its AwsManaged is true");
    return /^(aws-guardrails-|AWSControlTower-)/.test(Name ?? "")
      ? ownedBy("Control Tower", "its name says so")
      : undefined;
  },
  identify: ({ Id, Name }) => ({ name: Name, exposes: { id: Id } }),
  terraformer: "organization",
});

export const policyAttachment = defineListing({
  type: "aws_organizations_policy_attachment",
  service: "organization",
  permissions: ["organizations:ListTargetsForPolicy"],
  parents: [policy],
  list: (aws, { Id: PolicyId }) =>
    listAll(aws.client(OrganizationsClient), paginateListTargetsForPolicy, { PolicyId, MaxResults: 20 }, (page) =>
      page.Targets?.map((target) => ({ ...target, PolicyId })),
    ),
  importId: ({ TargetId, PolicyId }) => joinId(":", TargetId, PolicyId),
  identify: ({ Name }) => ({ suffix: Name }),
  terraformer: "organization",
});
