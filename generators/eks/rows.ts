import { DescribeNodegroupCommand, EKSClient, paginateListNodegroups } from "@aws-sdk/client-eks";
import { beingDeleted, defineListed, listAll, ownedBy, unlessAbsent, type Aws } from "../kit";
import type { Found } from "../kit/listed/fields";
import { fill } from "../kit/listed/template";
import { cluster } from "./cluster";

const eks = { service: "eks", api: "eks" };

const ofCluster = {
  ...eks,
  parents: [cluster],
  parentFields: ["name"],
  input: { clusterName: "{parent.name}" },
} as const;

const entry = defineListed({
  type: "aws_eks_access_entry",
  ...eks,
  parents: [cluster],
  parentFields: ["name", "computeConfig.nodeRoleArn"],
  operation: "ListAccessEntries",
  input: { clusterName: "{parent.name}" },
  items: "accessEntries",
  id: "{parent.name}:{item}",
  suffix: "{item|last}",
  detail: { operation: "DescribeAccessEntry", input: { clusterName: "{parent.name}", principalArn: "{item}" } },
  tags: "detail.accessEntry.tags",
  // A cluster that keeps its users only in the aws-auth ConfigMap refuses the call.
  noneOn: [{ name: "InvalidRequestException", message: /authentication mode/i }],
  rules: [
    {
      when: { field: "item", pattern: /:role\/aws-service-role\// },
      verdict: ownedBy("AWS", "its principal is a service-linked role"),
    },
    {
      when: { field: "detail.accessEntry.type", equals: "FARGATE_LINUX" },
      verdict: ownedBy("EKS", "it makes one for each Fargate profile's role"),
    },
    {
      when: { field: "item", equals: "{parent.computeConfig.nodeRoleArn}" },
      verdict: ownedBy("EKS", "its principal is the node role of Auto Mode"),
    },
  ],
});

async function nodeGroupRoles(aws: Aws, clusterName: string | undefined): Promise<(string | undefined)[]> {
  const client = aws.client(EKSClient);
  const names = await listAll(
    client,
    paginateListNodegroups,
    { clusterName, maxResults: 100 },
    (page) => page.nodegroups,
  );
  const replies = names.map((nodegroupName) =>
    unlessAbsent(
      client.send(new DescribeNodegroupCommand({ clusterName, nodegroupName })),
      "ResourceNotFoundException",
    ),
  );
  return (await Promise.all(replies)).map((reply) => reply?.nodegroup?.nodeRole);
}

/** EKS makes an entry for each managed node group's role. Nothing in the entry tells it from one for self-managed nodes. */
export const accessEntry: typeof entry = {
  ...entry,
  permissions: [...entry.permissions, "eks:ListNodegroups", "eks:DescribeNodegroup"],
  async owner(found: Found, aws, has) {
    const ruled = await entry.owner?.(found, aws, has);
    if (ruled || !fill("{detail.accessEntry.type}", found)?.startsWith("EC2_")) return ruled;
    const roles = await nodeGroupRoles(aws, fill("{parent.name}", found));
    return roles.includes(fill("{item}", found))
      ? ownedBy("EKS", "its principal is a managed node group's role")
      : undefined;
  },
};

export const accessPolicy = defineListed({
  type: "aws_eks_access_policy_association",
  ...eks,
  parents: [accessEntry],
  operation: "ListAssociatedAccessPolicies",
  input: { clusterName: "{parent.parent.name}", principalArn: "{parent.item}" },
  items: "associatedAccessPolicies",
  id: "{parent.parent.name}#{parent.item}#{policyArn}",
  suffix: "{policyArn|last}",
});

export const podIdentity = defineListed({
  type: "aws_eks_pod_identity_association",
  ...ofCluster,
  operation: "ListPodIdentityAssociations",
  items: "associations",
  id: "{parent.name},{associationId}",
  suffix: "{namespace} {serviceAccount}",
  rules: [
    { when: { present: "ownerArn" }, verdict: ownedBy("an EKS add-on", "its ownerArn names the add-on that holds it") },
  ],
});

export const identityProvider = defineListed({
  type: "aws_eks_identity_provider_config",
  ...ofCluster,
  operation: "ListIdentityProviderConfigs",
  items: "identityProviderConfigs",
  id: "{parent.name}:{name}",
  suffix: "{name}",
});

export const capability = defineListed({
  type: "aws_eks_capability",
  ...ofCluster,
  operation: "ListCapabilities",
  items: "capabilities",
  id: "{parent.name},{capabilityName}",
  suffix: "{capabilityName}",
  exposes: { arn: "{arn}" },
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});
