import { awsDefault, defineListed, ownedBy } from "../kit";

const xray = { service: "xray", api: "xray" };

export const group = defineListed({
  type: "aws_xray_group",
  ...xray,
  operation: "GetGroups",
  items: "Groups",
  id: "{GroupARN}",
  name: "{GroupName}",
  exposes: { arn: "{GroupARN}" },
  rules: [
    {
      when: { field: "GroupName", equals: "Default" },
      verdict: ownedBy("AWS", "the group Default can be neither made nor deleted"),
    },
  ],
});

export const encryption = defineListed({
  type: "aws_xray_encryption_config",
  ...xray,
  operation: "GetEncryptionConfig",
  items: "EncryptionConfig",
  id: "{region}",
  name: "traces",
  rules: [{ when: { absent: "KeyId" }, verdict: awsDefault("it names no key") }],
});

export const resourcePolicy = defineListed({
  type: "aws_xray_resource_policy",
  ...xray,
  operation: "ListResourcePolicies",
  items: "ResourcePolicies",
  id: "{PolicyName}",
  name: "{PolicyName}",
});
