import { defineListed, ownedBy, type Condition, type Row } from "../kit";

const cloudMap = { service: "servicediscovery", api: "servicediscovery" };

const rules: Row["rules"] = [
  {
    when: { field: "ResourceOwner", differs: "{account}" },
    verdict: ownedBy("another account", "its ResourceOwner is not this account"),
  },
];

const namespaceKinds: Record<string, Condition> = {
  aws_service_discovery_http_namespace: { field: "Type", equals: "HTTP" },
  aws_service_discovery_public_dns_namespace: { field: "Type", equals: "DNS_PUBLIC" },
  aws_service_discovery_private_dns_namespace: { field: "Type", equals: "DNS_PRIVATE" },
};

const namespace = {
  ...cloudMap,
  operation: "ListNamespaces",
  items: "Namespaces",
  where: namespaceKinds,
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  rules,
};

export const namespaces = [
  defineListed({ type: "aws_service_discovery_http_namespace", ...namespace, id: "{Id}" }),
  defineListed({ type: "aws_service_discovery_public_dns_namespace", ...namespace, id: "{Id}" }),
  // Only the namespace's hosted zone knows the VPC.
  defineListed({
    type: "aws_service_discovery_private_dns_namespace",
    ...namespace,
    detail: {
      api: "route53",
      operation: "GetHostedZone",
      input: { Id: "{Properties.DnsProperties.HostedZoneId|last}" },
    },
    id: "{Id}:{detail.VPCs.VPCId}",
    vpcId: "{detail.VPCs.VPCId}",
  }),
];

export const service = defineListed({
  type: "aws_service_discovery_service",
  ...cloudMap,
  operation: "ListServices",
  items: "Services",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  rules,
  cloudFormation: "AWS::ServiceDiscovery::Service",
});
