import { beingDeleted, defineListed, ownedBy } from "../kit";

const serverless = { service: "redshiftserverless", api: "redshift-serverless" };

export const namespace = defineListed({
  type: "aws_redshiftserverless_namespace",
  ...serverless,
  operation: "ListNamespaces",
  items: "namespaces",
  id: "{namespaceName}",
  name: "{namespaceName}",
  exposes: { namespace_name: "{namespaceName}", arn: "{namespaceArn}" },
  holdsData: true,
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const workgroup = defineListed({
  type: "aws_redshiftserverless_workgroup",
  ...serverless,
  operation: "ListWorkgroups",
  items: "workgroups",
  id: "{workgroupName}",
  name: "{workgroupName}",
  vpcId: "{endpoint.vpcEndpoints.vpcId}",
  exposes: { workgroup_name: "{workgroupName}", arn: "{workgroupArn}" },
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const usageLimit = defineListed({
  type: "aws_redshiftserverless_usage_limit",
  ...serverless,
  parents: [workgroup],
  operation: "ListUsageLimits",
  input: { resourceArn: "{parent.workgroupArn}" },
  items: "usageLimits",
  id: "{usageLimitId}",
  suffix: "{usageType}",
  exposes: { arn: "{usageLimitArn}" },
});

export const endpointAccess = defineListed({
  type: "aws_redshiftserverless_endpoint_access",
  ...serverless,
  operation: "ListEndpointAccess",
  items: "endpoints",
  id: "{endpointName}",
  name: "{endpointName}",
  vpcId: "{vpcEndpoint.vpcId}",
  exposes: { arn: "{endpointArn}" },
  rules: [{ when: { field: "endpointStatus", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const customDomain = defineListed({
  type: "aws_redshiftserverless_custom_domain_association",
  ...serverless,
  operation: "ListCustomDomainAssociations",
  items: "associations",
  id: "{workgroupName},{customDomainName}",
  name: "{customDomainName}",
});

export const snapshot = defineListed({
  type: "aws_redshiftserverless_snapshot",
  ...serverless,
  operation: "ListSnapshots",
  items: "snapshots",
  id: "{snapshotName}",
  name: "{snapshotName}",
  exposes: { arn: "{snapshotArn}" },
  holdsData: true,
  rules: [
    {
      when: { field: "ownerAccount", differs: "{account}" },
      verdict: ownedBy("another account", "it is shared with this one"),
    },
    { when: { field: "status", equals: ["DELETED", "CANCELLED"] }, verdict: beingDeleted("its state says so") },
  ],
});

export const snapshotPolicy = defineListed({
  type: "aws_redshiftserverless_resource_policy",
  ...serverless,
  parents: [snapshot],
  operation: "GetResourcePolicy",
  input: { resourceArn: "{parent.snapshotArn}" },
  noneOn: ["ResourceNotFoundException"],
  items: "resourcePolicy",
  exists: { present: "policy" },
  id: "{parent.snapshotArn}",
  misses: "Policies of namespaces.",
});
