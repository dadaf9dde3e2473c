import { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import { VpcSecurityGroupEgressRule } from "@cdktf/provider-aws/lib/vpc-security-group-egress-rule";
import type { Construct } from "constructs";
import { NetworkInterface } from "../../aws/network-interface";
import type { NetworkResources } from "./network";

export function addSecurityGroups(scope: Construct, network: NetworkResources) {
  const appsContainers = new SecurityGroup(scope, "apps_containers", {
    name: "apps-containers",
    description: "Containers of the shop",
    vpcId: network.appsVpc.id,
  });

  new VpcSecurityGroupEgressRule(scope, "apps_containers_all_to_anywhere", {
    securityGroupId: appsContainers.id,
    ipProtocol: "-1",
    cidrIpv4: "0.0.0.0/0",
  });

  const dataStores = new SecurityGroup(scope, "data_stores", {
    name: "data-stores",
    description: "Databases, caches and file systems",
    vpcId: network.dataVpc.id,
  });

  new VpcSecurityGroupEgressRule(scope, "data_stores_all_to_anywhere", {
    securityGroupId: dataStores.id,
    ipProtocol: "-1",
    cidrIpv4: "0.0.0.0/0",
  });

  const entryBalancers = new SecurityGroup(scope, "entry_balancers", {
    name: "entry-balancers",
    description: "Load balancers of the shop",
    vpcId: network.entry.vpc.id,
  });

  new VpcSecurityGroupEgressRule(scope, "entry_balancers_all_to_anywhere", {
    securityGroupId: entryBalancers.id,
    ipProtocol: "-1",
    cidrIpv4: "0.0.0.0/0",
  });

  const fulfilmentHosts = new SecurityGroup(scope, "fulfilment_hosts", {
    name: "fulfilment-hosts",
    description: "Fulfilment hosts",
    vpcId: network.fulfilmentVpc.id,
  });

  new VpcSecurityGroupEgressRule(scope, "fulfilment_hosts_all_to_anywhere", {
    securityGroupId: fulfilmentHosts.id,
    ipProtocol: "-1",
    cidrIpv4: "0.0.0.0/0",
  });

  const searchReplication = new NetworkInterface(scope, "search_replication", {
    subnetId: network.fulfilmentA.id,
    securityGroups: [fulfilmentHosts.id],
    privateIps: ["10.70.1.21"],
    tags: { Name: "search-replication" },
  });

  return { appsContainers, dataStores, entryBalancers, fulfilmentHosts, searchReplication };
}

export type SecurityGroups = ReturnType<typeof addSecurityGroups>;
