import { defineListed, ownedBy } from "../kit";
import { endedBy, sharedBy, sharedByArn } from "../vpc/row-parts";
import { vpc } from "../vpc/vpc";

const lattice = { service: "vpclattice", api: "vpc-lattice" };

const shared = sharedByArn("arn", "vpc-lattice");
const ended = endedBy("status");

export const serviceNetwork = defineListed({
  type: "aws_vpclattice_service_network",
  ...lattice,
  operation: "ListServiceNetworks",
  items: "items",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  rules: [shared],
  arn: { kind: "vpc-lattice:servicenetwork", id: "{rest}" },
});

export const service = defineListed({
  type: "aws_vpclattice_service",
  ...lattice,
  operation: "ListServices",
  items: "items",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  rules: [ended, shared],
});

export const targetGroup = defineListed({
  type: "aws_vpclattice_target_group",
  ...lattice,
  operation: "ListTargetGroups",
  items: "items",
  id: "{id}",
  name: "{name}",
  vpcId: "{vpcIdentifier}",
  exposes: { id: "{id}", arn: "{arn}" },
  rules: [ended],
  arn: { kind: "vpc-lattice:targetgroup", id: "{rest}" },
});

export const listener = defineListed({
  type: "aws_vpclattice_listener",
  ...lattice,
  parents: [service],
  operation: "ListListeners",
  input: { serviceIdentifier: "{parent.id}" },
  items: "items",
  id: "{parent.id}/{id}",
  suffix: "{name}",
  exposes: { listener_id: "{id}", arn: "{arn}" },
});

export const listenerRule = defineListed({
  type: "aws_vpclattice_listener_rule",
  ...lattice,
  parents: [listener],
  operation: "ListRules",
  input: { serviceIdentifier: "{parent.parent.id}", listenerIdentifier: "{parent.id}" },
  items: "items",
  // The default rule is the listener's default_action.
  exists: { not: { field: "isDefault", equals: true } },
  id: "{parent.parent.id}/{parent.id}/{id}",
  suffix: "{name}",
  exposes: { arn: "{arn}" },
});

export const resourceGateway = defineListed({
  type: "aws_vpclattice_resource_gateway",
  ...lattice,
  operation: "ListResourceGateways",
  items: "items",
  id: "{id}",
  name: "{name}",
  vpcId: "{vpcIdentifier}",
  exposes: { id: "{id}", arn: "{arn}" },
  rules: [ended, shared],
});

export const resourceConfiguration = defineListed({
  type: "aws_vpclattice_resource_configuration",
  ...lattice,
  operation: "ListResourceConfigurations",
  items: "items",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  rules: [
    ended,
    shared,
    { when: { field: "amazonManaged", equals: true }, verdict: ownedBy("AWS", "amazonManaged is set") },
  ],
});

export const domainVerification = defineListed({
  type: "aws_vpclattice_domain_verification",
  ...lattice,
  operation: "ListDomainVerifications",
  items: "items",
  id: "{id}",
  name: "{domainName}",
  tags: "tags",
  exposes: { id: "{id}", arn: "{arn}" },
});

// Associations are found from the VPC or the service, since the service network is often another account's.
export const vpcAssociation = defineListed({
  type: "aws_vpclattice_service_network_vpc_association",
  ...lattice,
  parents: [vpc],
  operation: "ListServiceNetworkVpcAssociations",
  input: { vpcIdentifier: "{parent.VpcId}" },
  items: "items",
  parentFields: ["VpcId"],
  id: "{id}",
  suffix: "{serviceNetworkName}",
  vpcId: "{vpcId}",
  exposes: { id: "{id}", arn: "{arn}" },
  rules: [ended, sharedBy("createdBy")],
});

export const serviceAssociation = defineListed({
  type: "aws_vpclattice_service_network_service_association",
  ...lattice,
  parents: [service],
  operation: "ListServiceNetworkServiceAssociations",
  input: { serviceIdentifier: "{parent.id}" },
  items: "items",
  id: "{id}",
  suffix: "{serviceNetworkName}",
  exposes: { id: "{id}", arn: "{arn}" },
  rules: [ended, sharedBy("createdBy")],
  misses: "Associations that this account made between its network and another account's service.",
});

export const resourceAssociation = defineListed({
  type: "aws_vpclattice_service_network_resource_association",
  ...lattice,
  parents: [resourceConfiguration],
  operation: "ListServiceNetworkResourceAssociations",
  input: { resourceConfigurationIdentifier: "{parent.id}" },
  items: "items",
  id: "{id}",
  suffix: "{serviceNetworkName}",
  exposes: { id: "{id}", arn: "{arn}" },
  rules: [
    ended,
    sharedBy("createdBy"),
    { when: { field: "isManagedAssociation", equals: true }, verdict: ownedBy("AWS", "isManagedAssociation is set") },
  ],
  misses: "Associations that this account made between its network and another account's resource configuration.",
});

export const accessLog = defineListed({
  type: "aws_vpclattice_access_log_subscription",
  ...lattice,
  parents: [serviceNetwork, service, resourceConfiguration],
  operation: "ListAccessLogSubscriptions",
  input: { resourceIdentifier: "{parent.id}" },
  items: "items",
  id: "{id}",
  suffix: "{destinationArn|last}",
  exposes: { id: "{id}", arn: "{arn}" },
});

// The provider copies the id to resource_identifier, which must be an ARN.
export const authPolicy = defineListed({
  type: "aws_vpclattice_auth_policy",
  ...lattice,
  parents: [serviceNetwork, service],
  operation: "GetAuthPolicy",
  input: { resourceIdentifier: "{parent.arn}" },
  noneOn: ["ResourceNotFoundException"],
  exists: { present: "policy" },
  id: "{parent.arn}",
});

export const resourcePolicy = defineListed({
  type: "aws_vpclattice_resource_policy",
  ...lattice,
  parents: [serviceNetwork, service],
  operation: "GetResourcePolicy",
  input: { resourceArn: "{parent.arn}" },
  noneOn: ["ResourceNotFoundException"],
  exists: { present: "policy" },
  id: "{parent.arn}",
});
