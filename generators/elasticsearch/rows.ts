import { beingDeleted, defineListed, defineUnlisted, ownedBy, unsupported } from "../kit";
import { domain } from "./list-es";

const search = { service: "es", api: "opensearch" };

export const samlOptions = defineListed({
  type: "aws_opensearch_domain_saml_options",
  ...search,
  parents: [domain],
  parentFields: ["DomainName"],
  operation: "DescribeDomain",
  input: { DomainName: "{parent.DomainName}" },
  items: "DomainStatus",
  exists: { field: "AdvancedSecurityOptions.SAMLOptions.Enabled", equals: true },
  id: "{DomainName}",
  sameAs: ["aws_elasticsearch_domain_saml_options"],
});

export const vpcEndpoint = defineListed({
  type: "aws_opensearch_vpc_endpoint",
  ...search,
  operation: "ListVpcEndpoints",
  items: "VpcEndpointSummaryList",
  id: "{VpcEndpointId}",
  name: "{DomainArn|last}",
  exposes: { id: "{VpcEndpointId}" },
  sameAs: ["aws_elasticsearch_vpc_endpoint"],
  rules: [
    {
      when: { field: "VpcEndpointOwner", differs: "{account}" },
      verdict: ownedBy("another account or a service", "its VpcEndpointOwner is not this account"),
    },
    { when: { field: "Status", equals: "DELETING" }, verdict: beingDeleted("its state says so") },
  ],
});

export const endpointAccess = defineListed({
  type: "aws_opensearch_authorize_vpc_endpoint_access",
  ...search,
  parents: [domain],
  parentFields: ["DomainName"],
  operation: "ListVpcEndpointAccess",
  input: { DomainName: "{parent.DomainName}" },
  noneOn: [{ name: "ValidationException", message: /VPC/i }],
  items: "AuthorizedPrincipalList",
  exists: { field: "Principal", differs: "{account}" },
  id: "{parent.DomainName},{Principal}",
  suffix: "{Principal}",
  rules: [
    {
      when: { field: "PrincipalType", equals: "AWS_SERVICE" },
      verdict: unsupported("the provider can authorize only an account"),
    },
  ],
});

export const outboundConnection = defineListed({
  type: "aws_opensearch_outbound_connection",
  ...search,
  operation: "DescribeOutboundConnections",
  items: "Connections",
  id: "{ConnectionId}",
  name: "{ConnectionAlias}",
  exposes: { id: "{ConnectionId}" },
  rules: [
    {
      when: { field: "ConnectionStatus.StatusCode", equals: ["DELETING", "DELETED", "REJECTING", "REJECTED"] },
      verdict: beingDeleted("its state says so"),
    },
  ],
});

export const inboundConnection = defineListed({
  type: "aws_opensearch_inbound_connection_accepter",
  ...search,
  operation: "DescribeInboundConnections",
  items: "Connections",
  exists: { field: "ConnectionStatus.StatusCode", differs: "PENDING_ACCEPTANCE" },
  id: "{ConnectionId}",
  name: "{LocalDomainInfo.AWSDomainInformation.DomainName}",
  rules: [
    {
      when: { field: "ConnectionStatus.StatusCode", equals: ["DELETING", "DELETED", "REJECTING", "REJECTED"] },
      verdict: beingDeleted("its state says so"),
    },
  ],
});

export const unlisted = defineUnlisted({
  aws_opensearch_domain: "Every domain, of either engine, is imported as an aws_elasticsearch_domain.",
  aws_opensearch_domain_policy: "The domain's access_policies argument holds it.",
  aws_opensearch_package: "Its code needs the S3 object that it was made from, which AWS never returns.",
  aws_opensearch_package_association:
    "The provider does not take the domain and the package from the id, so its import always fails.",
});
