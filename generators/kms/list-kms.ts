import { KMSClient, paginateListGrants } from "@aws-sdk/client-kms";
import { defineListing, joinId, listAll, ownedBy } from "../kit";
import { key } from "./key";
import { replicaKey } from "./replica-key";

/** A service appears as its host name, as "AWS Internal", or as a session of a role that only AWS has. */
const servicePrincipal = /\.amazonaws\.com(\.cn)?$|\.aws\.internal$|^AWS Internal$|(\/|^\d{12}:)aws:/;

export const grant = defineListing({
  type: "aws_kms_grant",
  service: "kms",
  permissions: ["kms:ListGrants"],
  parents: [key, replicaKey],
  list: (aws, { KeyId }) =>
    listAll(aws.client(KMSClient), paginateListGrants, { KeyId, Limit: 100 }, (page) =>
      page.Grants?.map((grant) => ({ ...grant, KeyId })),
    ),
  importId: ({ KeyId, GrantId }) => joinId(":", KeyId, GrantId),
  owner({ RetiringPrincipal, GranteePrincipal, RetiringServicePrincipal, GranteeServicePrincipal }) {
    const principals = [RetiringServicePrincipal, GranteeServicePrincipal, RetiringPrincipal, GranteePrincipal];
    const service = principals.find((principal) => principal && servicePrincipal.test(principal));
    return service ? ownedBy(service, "the grant is for that service") : undefined;
  },
  identify: ({ Name }) => ({ name: Name }),
  stateId: "{key_id|last}:{grant_id}",
  terraformer: "kms",
});
