import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "ec2 CreateIpam",
      input: { Description: "Addresses", OperatingRegions: [{ RegionName: "{{region}}" }] },
      as: "ipam",
      type: "aws_vpc_ipam",
      holds: { description: "Addresses" },
    },
    {
      call: "ec2 CreateIpamScope",
      input: { IpamId: "{{ipam.Ipam.IpamId}}", Description: "Labs" },
      as: "scope",
      type: "aws_vpc_ipam_scope",
      holds: { description: "Labs" },
    },
    {
      call: "ec2 CreateIpamPool",
      input: { IpamScopeId: "{{scope.IpamScope.IpamScopeId}}", AddressFamily: "ipv4" },
      as: "pool",
      type: "aws_vpc_ipam_pool",
      holds: { address_family: "ipv4" },
    },
    {
      call: "ec2 ProvisionIpamPoolCidr",
      input: { IpamPoolId: "{{pool.IpamPool.IpamPoolId}}", Cidr: "10.128.0.0/12" },
      type: "aws_vpc_ipam_pool_cidr",
      holds: { cidr: "10.128.0.0/12" },
    },
    {
      call: "ec2 AllocateIpamPoolCidr",
      input: { IpamPoolId: "{{pool.IpamPool.IpamPoolId}}", Cidr: "10.128.0.0/24" },
      type: "aws_vpc_ipam_pool_cidr_allocation",
      holds: { cidr: "10.128.0.0/24" },
    },
  ],
});
