import { beingDeleted, defineListed, unsupported } from "../kit";

const synthetics = { service: "synthetics", api: "synthetics" };

export const canary = defineListed({
  type: "aws_synthetics_canary",
  ...synthetics,
  operation: "DescribeCanaries",
  items: "Canaries",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "arn:{partition}:synthetics:{region}:{account}:canary:{Name}" },
  tags: "Tags",
  rules: [{ when: { field: "Status.State", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

export const group = defineListed({
  type: "aws_synthetics_group",
  ...synthetics,
  operation: "ListGroups",
  items: "Groups",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{Arn}" },
  // Each region lists the groups of all regions.
  exists: { field: "Arn", prefix: "arn:{partition}:synthetics:{region}:" },
});

export const groupAssociation = defineListed({
  type: "aws_synthetics_group_association",
  ...synthetics,
  parents: [group],
  operation: "ListGroupResources",
  input: { GroupIdentifier: "{parent.Name}" },
  items: "Resources",
  id: "{item},{parent.Name}",
  suffix: "{item|last}",
  rules: [
    {
      when: { not: { field: "item", prefix: "arn:{partition}:synthetics:{region}:" } },
      verdict: unsupported("its canary is in another region than its group"),
    },
  ],
});
