import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "servicediscovery CreateHttpNamespace",
      input: { Name: "mesh" },
      type: "aws_service_discovery_http_namespace",
      holds: { name: "mesh" },
    },
    {
      call: "servicediscovery CreatePublicDnsNamespace",
      input: { Name: "example.com" },
      type: "aws_service_discovery_public_dns_namespace",
      holds: { name: "example.com" },
    },
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.9.0.0/16" }, as: "vpc" },
    {
      call: "servicediscovery CreatePrivateDnsNamespace",
      input: { Name: "corp.internal", Vpc: "{{vpc.Vpc.VpcId}}" },
      type: "aws_service_discovery_private_dns_namespace",
      holds: { vpc: "{{vpc.Vpc.VpcId}}" },
    },
    { call: "servicediscovery ListNamespaces", as: "listed" },
    {
      call: "servicediscovery CreateService",
      input: { Name: "orders", Description: "Orders", NamespaceId: "{{listed.Namespaces.0.Id}}" },
      type: "aws_service_discovery_service",
      holds: { description: "Orders" },
      as: "service",
    },
    {
      call: "servicediscovery RegisterInstance",
      input: {
        ServiceId: "{{service.Service.Id}}",
        InstanceId: "legacy",
        Attributes: { AWS_INSTANCE_IPV4: "10.9.0.5" },
      },
      type: "aws_service_discovery_instance",
      holds: { instance_id: "legacy" },
    },
    {
      call: "servicediscovery RegisterInstance",
      input: { ServiceId: "{{service.Service.Id}}", InstanceId: "task", Attributes: { ECS_SERVICE_NAME: "orders" } },
    },
  ],
});
