import { beingDeleted, defineListed, defineUnlisted, ownedBy } from "../kit";
import { ec2Api, endedBy, sharedBy } from "./row-parts";

const ipamApi = { service: "ipam", ...ec2Api };

export const ipam = defineListed({
  type: "aws_vpc_ipam",
  ...ipamApi,
  operation: "DescribeIpams",
  items: "Ipams",
  exists: { field: "IpamRegion", equals: "{region}" },
  id: "{IpamId}",
  tags: "Tags",
  exposes: {
    id: "{IpamId}",
    arn: "{IpamArn}",
    private_default_scope_id: "{PrivateDefaultScopeId}",
    public_default_scope_id: "{PublicDefaultScopeId}",
  },
  rules: [endedBy("State"), sharedBy("OwnerId")],
  stock: { metered_account: "ipam-owner" },
});

export const scope = defineListed({
  type: "aws_vpc_ipam_scope",
  ...ipamApi,
  operation: "DescribeIpamScopes",
  items: "IpamScopes",
  exists: { field: "IpamRegion", equals: "{region}" },
  id: "{IpamScopeId}",
  tags: "Tags",
  exposes: { id: "{IpamScopeId}", arn: "{IpamScopeArn}" },
  rules: [
    endedBy("State"),
    sharedBy("OwnerId"),
    { when: { field: "IsDefault", equals: true }, verdict: ownedBy("IPAM", "it comes and goes with its IPAM") },
  ],
});

// A pool is also listed in the region that it serves, but is managed in its IPAM's.
export const pool = defineListed({
  type: "aws_vpc_ipam_pool",
  ...ipamApi,
  operation: "DescribeIpamPools",
  items: "IpamPools",
  exists: { field: "IpamRegion", equals: "{region}" },
  id: "{IpamPoolId}",
  tags: "Tags",
  exposes: { id: "{IpamPoolId}", arn: "{IpamPoolArn}" },
  rules: [endedBy("State"), sharedBy("OwnerId")],
});

export const poolCidr = defineListed({
  type: "aws_vpc_ipam_pool_cidr",
  ...ipamApi,
  parents: [pool],
  operation: "GetIpamPoolCidrs",
  input: { IpamPoolId: "{parent.IpamPoolId}" },
  items: "IpamPoolCidrs",
  id: "{Cidr}_{parent.IpamPoolId}",
  suffix: "{Cidr}",
  rules: [
    {
      when: { field: "State", equals: ["deprovisioned", "pending-deprovision", "failed-provision", "failed-import"] },
      verdict: beingDeleted("its state says so"),
    },
  ],
});

export const allocation = defineListed({
  type: "aws_vpc_ipam_pool_cidr_allocation",
  ...ipamApi,
  parents: [pool],
  operation: "GetIpamPoolAllocations",
  input: { IpamPoolId: "{parent.IpamPoolId}" },
  items: "IpamPoolAllocations",
  id: "{IpamPoolAllocationId}_{parent.IpamPoolId}",
  suffix: "{Cidr}",
  rules: [
    {
      when: { field: "ResourceType", differs: "custom" },
      verdict: ownedBy("IPAM", "it records the range of a VPC, a pool or another resource"),
    },
  ],
});

export const discovery = defineListed({
  type: "aws_vpc_ipam_resource_discovery",
  ...ipamApi,
  operation: "DescribeIpamResourceDiscoveries",
  items: "IpamResourceDiscoveries",
  id: "{IpamResourceDiscoveryId}",
  tags: "Tags",
  exposes: { id: "{IpamResourceDiscoveryId}", arn: "{IpamResourceDiscoveryArn}" },
  rules: [
    endedBy("State"),
    sharedBy("OwnerId"),
    { when: { field: "IsDefault", equals: true }, verdict: ownedBy("IPAM", "it comes and goes with its IPAM") },
  ],
});

export const discoveryAssociation = defineListed({
  type: "aws_vpc_ipam_resource_discovery_association",
  ...ipamApi,
  operation: "DescribeIpamResourceDiscoveryAssociations",
  items: "IpamResourceDiscoveryAssociations",
  id: "{IpamResourceDiscoveryAssociationId}",
  tags: "Tags",
  exposes: { id: "{IpamResourceDiscoveryAssociationId}", arn: "{IpamResourceDiscoveryAssociationArn}" },
  rules: [
    {
      when: { field: "State", equals: ["disassociate-in-progress", "disassociate-complete"] },
      verdict: beingDeleted("its state says so"),
    },
    sharedBy("OwnerId"),
    { when: { field: "IsDefault", equals: true }, verdict: ownedBy("IPAM", "it comes and goes with its IPAM") },
  ],
});

export const unlisted = defineUnlisted({
  aws_vpc_ipam_organization_admin_account: "It is the aws_organizations_delegated_administrator of ipam.amazonaws.com.",
});
