import {
  OrganizationsClient,
  paginateListDelegatedAdministrators,
  paginateListDelegatedServicesForAccount,
} from "@aws-sdk/client-organizations";
import { defineListed, defineListing, joinId, listAll, ownedBy } from "../kit";
import { organization } from "./list-organization";

export const resourcePolicy = defineListed({
  type: "aws_organizations_resource_policy",
  service: "organization",
  api: "organizations",
  parents: [organization],
  operation: "DescribeResourcePolicy",
  noneOn: ["ResourcePolicyNotFoundException"],
  items: "ResourcePolicy.ResourcePolicySummary",
  id: "{Id}",
  exposes: { arn: "{Arn}" },
});

export const delegatedAdministrator = defineListing({
  type: "aws_organizations_delegated_administrator",
  service: "organization",
  permissions: ["organizations:ListDelegatedAdministrators", "organizations:ListDelegatedServicesForAccount"],
  parents: [organization],
  async list(aws, { MasterAccountId }) {
    if (MasterAccountId !== aws.account) return [];
    const client = aws.client(OrganizationsClient);
    const accounts = await listAll(
      client,
      paginateListDelegatedAdministrators,
      {},
      (page) => page.DelegatedAdministrators,
    );
    const delegations = accounts.map(({ Id: AccountId }) =>
      listAll(client, paginateListDelegatedServicesForAccount, { AccountId }, (page) =>
        page.DelegatedServices?.map(({ ServicePrincipal }) => ({ AccountId, ServicePrincipal })),
      ),
    );
    return (await Promise.all(delegations)).flat();
  },
  importId: ({ AccountId, ServicePrincipal }) => joinId("/", AccountId, ServicePrincipal),
  // These services make the delegation themselves, and have a type of their own for it.
  owner: ({ ServicePrincipal = "" }) =>
    /^(auditmanager|detective|guardduty|inspector2|macie|securityhub)\./.test(ServicePrincipal)
      ? ownedBy(ServicePrincipal, "it follows from that service's own administrator setting")
      : undefined,
  identify: ({ ServicePrincipal }) => ({ name: ServicePrincipal?.replace(".amazonaws.com", "") }),
});
