import { defineListed, unsupported } from "../kit";
import { ec2Api, endedBy, sharedBy } from "../vpc/row-parts";

const access = { service: "verifiedaccess", ...ec2Api };

export const instance = defineListed({
  type: "aws_verifiedaccess_instance",
  ...access,
  operation: "DescribeVerifiedAccessInstances",
  items: "VerifiedAccessInstances",
  id: "{VerifiedAccessInstanceId}",
  tags: "Tags",
  exposes: { id: "{VerifiedAccessInstanceId}" },
});

export const trustProvider = defineListed({
  type: "aws_verifiedaccess_trust_provider",
  ...access,
  operation: "DescribeVerifiedAccessTrustProviders",
  items: "VerifiedAccessTrustProviders",
  id: "{VerifiedAccessTrustProviderId}",
  name: "{PolicyReferenceName}",
  tags: "Tags",
  exposes: { id: "{VerifiedAccessTrustProviderId}" },
  rules: [
    {
      when: { field: "UserTrustProviderType", equals: "oidc" },
      verdict: unsupported("the provider requires its client secret, and does not read it"),
    },
  ],
});

export const trustProviderAttachment = defineListed({
  type: "aws_verifiedaccess_instance_trust_provider_attachment",
  ...access,
  parents: [instance],
  operation: "DescribeVerifiedAccessInstances",
  input: { VerifiedAccessInstanceIds: ["{parent.VerifiedAccessInstanceId}"] },
  items: "VerifiedAccessInstances.VerifiedAccessTrustProviders",
  id: "{parent.VerifiedAccessInstanceId}/{VerifiedAccessTrustProviderId}",
  suffix: "{VerifiedAccessTrustProviderId}",
});

export const logging = defineListed({
  type: "aws_verifiedaccess_instance_logging_configuration",
  ...access,
  parents: [instance],
  operation: "DescribeVerifiedAccessInstanceLoggingConfigurations",
  input: { VerifiedAccessInstanceIds: ["{parent.VerifiedAccessInstanceId}"] },
  items: "LoggingConfigurations",
  exists: {
    any: ["S3", "CloudWatchLogs", "KinesisDataFirehose"].map((to) => ({
      field: `AccessLogs.${to}.Enabled`,
      equals: true,
    })),
  },
  id: "{VerifiedAccessInstanceId}",
});

export const group = defineListed({
  type: "aws_verifiedaccess_group",
  ...access,
  operation: "DescribeVerifiedAccessGroups",
  items: "VerifiedAccessGroups",
  id: "{VerifiedAccessGroupId}",
  tags: "Tags",
  exposes: { id: "{VerifiedAccessGroupId}" },
  rules: [sharedBy("Owner")],
});

export const endpoint = defineListed({
  type: "aws_verifiedaccess_endpoint",
  ...access,
  operation: "DescribeVerifiedAccessEndpoints",
  items: "VerifiedAccessEndpoints",
  id: "{VerifiedAccessEndpointId}",
  name: "{ApplicationDomain}",
  tags: "Tags",
  exposes: { id: "{VerifiedAccessEndpointId}" },
  rules: [endedBy("Status.Code")],
});
