import {
  DescribeInstanceAccessControlAttributeConfigurationCommand,
  DescribePermissionSetCommand,
  paginateListAccountAssignments,
  paginateListAccountsForProvisionedPermissionSet,
  paginateListApplications,
  paginateListInstances,
  paginateListPermissionSets,
  paginateListTrustedTokenIssuers,
  SSOAdminClient,
} from "@aws-sdk/client-sso-admin";
import { awsDefault, defineListing, joinId, listAll, ownedBy, unlessAbsent, unsupported, type Aws } from "../kit";

/** The provider has no type for an Identity Center instance, so what hangs from one cannot be a row. */

const listInstances = "sso:ListInstances";

interface InInstance {
  readonly InstanceArn: string | undefined;
}

/** A member account sees its organization's instance too, but what is in it belongs to the management account. */
async function inOwnInstances<Item>(
  aws: Aws,
  list: (client: SSOAdminClient, input: InInstance & { MaxResults: number }) => Promise<Item[] | undefined>,
): Promise<(Item & InInstance)[]> {
  const client = aws.client(SSOAdminClient);
  const instances = await listAll(client, paginateListInstances, { MaxResults: 100 }, (page) => page.Instances);
  const listings = instances
    .filter(({ OwnerAccountId = aws.account }) => OwnerAccountId === aws.account)
    .map(async ({ InstanceArn }) => {
      const items = (await list(client, { InstanceArn, MaxResults: 100 })) ?? [];
      return items.map((item) => ({ ...item, InstanceArn }));
    });
  return (await Promise.all(listings)).flat();
}

/** How the instance of a single account answers for what only an organization's has. */
const notForAccountInstances = "ValidationException";

const controlTowerSets =
  /^AWS(Administrator|PowerUser|ReadOnly|OrganizationsFull|ServiceCatalogAdminFull|ServiceCatalogEndUser)Access$/;

export const permissionSet = defineListing({
  type: "aws_ssoadmin_permission_set",
  service: "ssoadmin",
  permissions: [listInstances, "sso:ListPermissionSets", "sso:DescribePermissionSet"],
  list: (aws) =>
    inOwnInstances(aws, async (client, input) => {
      const arns = await unlessAbsent(
        listAll(client, paginateListPermissionSets, input, (page) => page.PermissionSets),
        notForAccountInstances,
      );
      return Promise.all(
        (arns ?? []).map(async (PermissionSetArn) => {
          const { PermissionSet } = await client.send(
            new DescribePermissionSetCommand({ InstanceArn: input.InstanceArn, PermissionSetArn }),
          );
          return { PermissionSetArn, Name: PermissionSet?.Name };
        }),
      );
    }),
  importId: ({ PermissionSetArn, InstanceArn }) => joinId(",", PermissionSetArn, InstanceArn),
  owner: ({ Name = "" }) =>
    controlTowerSets.test(Name) ? awsDefault("it has the name of a set that Control Tower makes") : undefined,
  identify: ({ Name, PermissionSetArn }) => ({ name: Name, exposes: { arn: PermissionSetArn } }),
});

export const accountAssignment = defineListing({
  type: "aws_ssoadmin_account_assignment",
  service: "ssoadmin",
  permissions: ["sso:ListAccountsForProvisionedPermissionSet", "sso:ListAccountAssignments"],
  parents: [permissionSet],
  async list(aws, { InstanceArn, PermissionSetArn }) {
    const client = aws.client(SSOAdminClient);
    const input = { InstanceArn, PermissionSetArn, MaxResults: 100 };
    const accounts = await listAll(
      client,
      paginateListAccountsForProvisionedPermissionSet,
      input,
      (page) => page.AccountIds,
    );
    const listings = accounts.map((AccountId) =>
      listAll(client, paginateListAccountAssignments, { ...input, AccountId }, (page) => page.AccountAssignments),
    );
    return (await Promise.all(listings)).flat().map((assignment) => ({ ...assignment, InstanceArn }));
  },
  importId: ({ PrincipalId, PrincipalType, AccountId, PermissionSetArn, InstanceArn }) =>
    joinId(",", PrincipalId, PrincipalType, AccountId, "AWS_ACCOUNT", PermissionSetArn, InstanceArn),
  identify: ({ AccountId, PrincipalId }) => ({ suffix: joinId(" ", AccountId, PrincipalId?.slice(-8)) }),
});

export const application = defineListing({
  type: "aws_ssoadmin_application",
  service: "ssoadmin",
  permissions: [listInstances, "sso:ListApplications"],
  list: (aws) =>
    inOwnInstances(aws, (client, input) =>
      listAll(client, paginateListApplications, input, (page) => page.Applications),
    ),
  importId: ({ ApplicationArn }) => ApplicationArn,
  owner({ ApplicationProviderArn = "", ApplicationAccount }, aws) {
    if (ApplicationAccount && ApplicationAccount !== aws.account)
      return ownedBy(`account ${ApplicationAccount}`, "it was made there");
    return ApplicationProviderArn.endsWith("/custom")
      ? undefined
      : unsupported("it is a SAML application or a service's own, and the provider manages only OAuth ones");
  },
  identify: ({ Name, ApplicationArn }) => ({ name: Name, exposes: { arn: ApplicationArn } }),
});

export const tokenIssuer = defineListing({
  type: "aws_ssoadmin_trusted_token_issuer",
  service: "ssoadmin",
  permissions: [listInstances, "sso:ListTrustedTokenIssuers"],
  list: (aws) =>
    inOwnInstances(aws, (client, input) =>
      listAll(client, paginateListTrustedTokenIssuers, input, (page) => page.TrustedTokenIssuers),
    ),
  importId: ({ TrustedTokenIssuerArn }) => TrustedTokenIssuerArn,
  identify: ({ Name, TrustedTokenIssuerArn }) => ({ name: Name, exposes: { arn: TrustedTokenIssuerArn } }),
});

export const accessControlAttributes = defineListing({
  type: "aws_ssoadmin_instance_access_control_attributes",
  service: "ssoadmin",
  permissions: [listInstances, "sso:DescribeInstanceAccessControlAttributeConfiguration"],
  list: (aws) =>
    inOwnInstances(aws, async (client, { InstanceArn }) => {
      const call = client.send(new DescribeInstanceAccessControlAttributeConfigurationCommand({ InstanceArn }));
      const reply = await unlessAbsent(call, "ResourceNotFoundException", notForAccountInstances);
      return reply?.InstanceAccessControlAttributeConfiguration?.AccessControlAttributes?.length ? [reply] : [];
    }),
  importId: ({ InstanceArn }) => InstanceArn,
  identify: () => ({ name: "identity center" }),
});
