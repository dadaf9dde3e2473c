import { defineListed } from "../kit";

const rolesAnywhere = { service: "rolesanywhere", api: "rolesanywhere", name: "{name}" };

export const profile = defineListed({
  type: "aws_rolesanywhere_profile",
  ...rolesAnywhere,
  operation: "ListProfiles",
  items: "profiles",
  id: "{profileId}",
  exposes: { arn: "{profileArn}" },
});

export const trustAnchor = defineListed({
  type: "aws_rolesanywhere_trust_anchor",
  ...rolesAnywhere,
  operation: "ListTrustAnchors",
  items: "trustAnchors",
  id: "{trustAnchorId}",
  exposes: { arn: "{trustAnchorArn}" },
});
