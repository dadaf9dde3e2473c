import {
  IdentitystoreClient,
  paginateListGroupMemberships,
  paginateListGroups,
  paginateListUsers,
  type ExternalId,
} from "@aws-sdk/client-identitystore";
import { paginateListInstances, SSOAdminClient } from "@aws-sdk/client-sso-admin";
import { defineListing, joinId, listAll, ownedBy, ownedByAnotherAccount, type Aws, type Verdict } from "../kit";

/** Every item of every identity store that the account can see, each with the account that owns the store. */
async function inEachStore<Item>(
  aws: Aws,
  list: (
    client: IdentitystoreClient,
    input: { IdentityStoreId: string | undefined; MaxResults: number },
  ) => Promise<Item[]>,
): Promise<(Item & { OwnerAccountId: string | undefined })[]> {
  const instances = await listAll(
    aws.client(SSOAdminClient),
    paginateListInstances,
    { MaxResults: 100 },
    (page) => page.Instances,
  );
  const stores = instances.map(async ({ IdentityStoreId, OwnerAccountId }) => {
    const items = await list(aws.client(IdentitystoreClient), { IdentityStoreId, MaxResults: 100 });
    return items.map((item) => ({ ...item, OwnerAccountId }));
  });
  return (await Promise.all(stores)).flat();
}

function principalOwner(
  { ExternalIds, OwnerAccountId }: { ExternalIds?: ExternalId[]; OwnerAccountId: string | undefined },
  aws: Aws,
): Verdict | undefined {
  if (ExternalIds?.length) return ownedBy("an identity provider", "it has an external id, so SCIM provisions it");
  return ownedByAnotherAccount(OwnerAccountId, aws.account);
}

export const group = defineListing({
  type: "aws_identitystore_group",
  service: "identitystore",
  permissions: ["sso:ListInstances", "identitystore:ListGroups"],
  list: (aws) => inEachStore(aws, (client, input) => listAll(client, paginateListGroups, input, (page) => page.Groups)),
  importId: ({ IdentityStoreId, GroupId }) => joinId("/", IdentityStoreId, GroupId),
  owner: (live, aws) => principalOwner(live, aws),
  identify: ({ DisplayName, GroupId }) => ({ name: DisplayName, exposes: { group_id: GroupId } }),
  terraformer: "identitystore",
});

export const user = defineListing({
  type: "aws_identitystore_user",
  service: "identitystore",
  permissions: ["sso:ListInstances", "identitystore:ListUsers"],
  list: (aws) => inEachStore(aws, (client, input) => listAll(client, paginateListUsers, input, (page) => page.Users)),
  importId: ({ IdentityStoreId, UserId }) => joinId("/", IdentityStoreId, UserId),
  owner: (live, aws) => principalOwner(live, aws),
  identify: ({ UserName, UserId }) => ({ name: UserName, exposes: { user_id: UserId } }),
  terraformer: "identitystore",
});

export const membership = defineListing({
  type: "aws_identitystore_group_membership",
  service: "identitystore",
  permissions: ["identitystore:ListGroupMemberships"],
  parents: [group],
  list: (aws, { IdentityStoreId, GroupId }) =>
    listAll(
      aws.client(IdentitystoreClient),
      paginateListGroupMemberships,
      { IdentityStoreId, GroupId, MaxResults: 100 },
      (page) => page.GroupMemberships,
    ),
  importId: ({ IdentityStoreId, MembershipId }) => joinId("/", IdentityStoreId, MembershipId),
  identify: ({ MemberId }) => ({ suffix: MemberId?.UserId }),
  terraformer: "identitystore",
});
