import { beingDeleted, defineListed, defineUnlisted, ownedBy } from "../kit";

const ram = { service: "ram", api: "ram" };

export const share = defineListed({
  type: "aws_ram_resource_share",
  ...ram,
  operation: "GetResourceShares",
  input: { resourceOwner: "SELF" },
  items: "resourceShares",
  id: "{resourceShareArn}",
  name: "{name}",
  tags: "tags",
  exposes: { arn: "{resourceShareArn}" },
  rules: [
    { when: { field: "status", equals: ["DELETING", "DELETED"] }, verdict: beingDeleted("its status says so") },
    {
      when: { field: "featureSet", equals: "CREATED_FROM_POLICY" },
      verdict: ownedBy("a resource's policy", "RAM made it from that policy"),
    },
    { when: { field: "name", prefix: "LakeFormation-" }, verdict: ownedBy("Lake Formation", "its name says so") },
    { when: { field: "name", prefix: "DataZone-" }, verdict: ownedBy("DataZone", "its name says so") },
  ],
});

export const associations = Object.entries({
  aws_ram_principal_association: "PRINCIPAL",
  aws_ram_resource_association: "RESOURCE",
}).map(([type, associationType]) =>
  defineListed({
    type,
    ...ram,
    parents: [share],
    operation: "GetResourceShareAssociations",
    input: { associationType, resourceShareArns: ["{parent.resourceShareArn}"] },
    items: "resourceShareAssociations",
    id: "{resourceShareArn},{associatedEntity}",
    suffix: "{associatedEntity|last}",
    rules: [
      {
        when: { field: "status", equals: ["DISASSOCIATING", "DISASSOCIATED", "FAILED"] },
        verdict: beingDeleted("its status says so"),
      },
    ],
  }),
);

export const unlisted = defineUnlisted({
  aws_ram_resource_share_accepter:
    "AWS soon stops listing an invitation, and a received share does not say whether it needed one.",
  aws_ram_sharing_with_organization: "It is RAM's entry in the service principals of aws_organizations_organization.",
});
