import { beingDeleted, defineListed, ownedBy } from "../kit";

const licenseManager = {
  service: "licensemanager",
  api: "license-manager",
  noneOn: [{ name: "AccessDeniedException", message: /service role not found/i }],
};

export const configuration = defineListed({
  type: "aws_licensemanager_license_configuration",
  ...licenseManager,
  operation: "ListLicenseConfigurations",
  items: "LicenseConfigurations",
  id: "{LicenseConfigurationArn}",
  name: "{Name}",
  exposes: { arn: "{LicenseConfigurationArn}" },
  rules: [
    {
      when: { field: "OwnerAccountId", differs: "{account}" },
      verdict: ownedBy("another account", "it is shared with this one"),
    },
  ],
});

export const association = defineListed({
  type: "aws_licensemanager_association",
  ...licenseManager,
  parents: [configuration],
  operation: "ListAssociationsForLicenseConfiguration",
  input: { LicenseConfigurationArn: "{parent.LicenseConfigurationArn}" },
  items: "LicenseConfigurationAssociations",
  id: "{ResourceArn},{parent.LicenseConfigurationArn}",
  suffix: "{ResourceArn|last}",
  rules: [
    {
      when: { field: "ResourceOwnerId", differs: "{account}" },
      verdict: ownedBy("another account", "the resource is that account's"),
    },
    {
      when: { field: "ResourceType", differs: ["EC2_AMI", "EC2_HOST"] },
      verdict: ownedBy("License Manager", "it tracks instances as they are launched or discovered"),
    },
  ],
});

const grants = {
  ...licenseManager,
  items: "Grants",
  exists: { field: "HomeRegion", equals: "{region}" },
  id: "{GrantArn}",
  name: "{GrantName}",
  rules: [
    {
      when: { field: "GrantStatus", equals: ["DELETED", "PENDING_DELETE", "REJECTED"] },
      verdict: beingDeleted("its status says so"),
    },
    {
      when: { field: "GrantArn", pattern: /::294406891311:/ },
      verdict: ownedBy("AWS Marketplace", "its ARN names Marketplace's account"),
    },
  ],
};

export const grant = defineListed({
  type: "aws_licensemanager_grant",
  ...grants,
  operation: "ListDistributedGrants",
  exposes: { arn: "{GrantArn}" },
});

export const grantAccepter = defineListed({
  type: "aws_licensemanager_grant_accepter",
  ...grants,
  operation: "ListReceivedGrants",
  exists: { all: [grants.exists, { field: "GrantStatus", equals: ["ACTIVE", "DISABLED"] }] },
});
