import { DataAwsIamRole } from "@cdktf/provider-aws/lib/data-aws-iam-role";
import { DefaultRouteTable } from "@cdktf/provider-aws/lib/default-route-table";
import { RouteTableAssociation } from "@cdktf/provider-aws/lib/route-table-association";
import { VpcDhcpOptions } from "@cdktf/provider-aws/lib/vpc-dhcp-options";
import type { Construct } from "constructs";
import { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { Ec2ManagedPrefixList } from "../../aws/ec2-managed-prefix-list";
import { Eip } from "../../aws/eip";
import { Subnet } from "../../aws/subnet";
import { Vpc } from "../../aws/vpc";
import { Network } from "../../constructs/network";
import { AwsStack } from "../../lib/aws-stack";

const cidrBlock = "10.61.0.0/16";

export function addNetwork(scope: Construct) {
  const { region } = AwsStack.of(scope);

  const vpcFlowLogsRole = new DataAwsIamRole(scope, "vpc_flow_logs_role", { name: "vpc-flow-logs" });

  const vpcCoreRejected = new CloudwatchLogGroup(scope, "vpc_core_rejected", {
    name: "/vpc/core/rejected",
    lifecycle: { preventDestroy: true },
  });

  const carrierNetworks = new Ec2ManagedPrefixList(scope, "carrier_networks", {
    name: "carrier-networks",
    addressFamily: "IPv4",
    maxEntries: 5,
    entry: [{ cidr: "172.20.0.0/16" }],
  });

  const offices = new Ec2ManagedPrefixList(scope, "offices", {
    name: "offices",
    addressFamily: "IPv4",
    maxEntries: 10,
    entry: [{ cidr: "198.51.100.0/24", description: "Head office" }, { cidr: "203.0.113.0/26" }],
  });

  const appsVpc = new Vpc(scope, "apps_vpc", { cidrBlock, tags: { Environment: "production", Name: "apps" } });
  new Vpc(scope, "back_office_vpc", { cidrBlock, tags: { Name: "back-office" } });

  const core = new Network(scope, "core", {
    vpcCidrBlock: "10.40.0.0/16",
    vpcEnableDnsHostnames: true,
    vpcAssignGeneratedIpv6CidrBlock: true,
    publicBMapPublicIpOnLaunch: true,
  });

  const dataVpc = new Vpc(scope, "data_vpc", { cidrBlock: "10.60.0.0/16", tags: { Name: "data" } });
  const entry = new Network(scope, "entry", { vpcCidrBlock: "10.60.0.0/16" });
  const fulfilmentVpc = new Vpc(scope, "fulfilment_vpc", { cidrBlock: "10.70.0.0/16", tags: { Name: "fulfilment" } });
  const inspectionVpc = new Vpc(scope, "inspection_vpc", { cidrBlock, tags: { Name: "inspection" } });

  const sharedServicesVpc = new Vpc(scope, "shared_services_vpc", {
    cidrBlock: "10.60.0.0/16",
    tags: { Name: "shared-services" },
  });

  const toolsVpc = new Vpc(scope, "tools_vpc", {
    cidrBlock: "10.42.0.0/20",
    tags: { Environment: "production", Name: "tools" },
  });

  const coreDhcpOptions = new VpcDhcpOptions(scope, "core_dhcp_options", {
    domainName: "shop.internal",
    domainNameServers: ["10.40.0.2", "10.40.0.10"],
    tags: { Name: "core" },
  });

  const appsPrivateA = new Subnet(scope, "apps_private_a", {
    vpcId: appsVpc.id,
    cidrBlock: "10.61.0.0/20",
    availabilityZone: `${region}a`,
    tags: { Name: "apps-private-a" },
  });

  const appsPrivateB = new Subnet(scope, "apps_private_b", {
    vpcId: appsVpc.id,
    cidrBlock: "10.61.16.0/20",
    availabilityZone: `${region}b`,
    tags: { Name: "apps-private-b" },
  });

  const dataA = new Subnet(scope, "data_a", {
    vpcId: dataVpc.id,
    cidrBlock: "10.60.0.0/24",
    availabilityZone: `${region}a`,
    tags: { Name: "data-a" },
  });

  const dataB = new Subnet(scope, "data_b", {
    vpcId: dataVpc.id,
    cidrBlock: "10.60.1.0/24",
    availabilityZone: `${region}b`,
    tags: { Name: "data-b" },
  });

  const entryPublicA = new Subnet(scope, "entry_public_a", {
    vpcId: entry.vpc.id,
    cidrBlock: "10.60.0.0/24",
    availabilityZone: `${region}a`,
    tags: { Name: "entry-public-a" },
  });

  const fulfilmentA = new Subnet(scope, "fulfilment_a", {
    vpcId: fulfilmentVpc.id,
    cidrBlock: "10.70.1.0/24",
    availabilityZone: `${region}a`,
    tags: { Name: "fulfilment-a" },
  });

  const inspectionA = new Subnet(scope, "inspection_a", {
    vpcId: inspectionVpc.id,
    cidrBlock: "10.61.1.0/24",
    availabilityZone: `${region}a`,
    tags: { Name: "inspection-a" },
  });

  const sharedServicesA = new Subnet(scope, "shared_services_a", {
    vpcId: sharedServicesVpc.id,
    cidrBlock: "10.60.1.0/24",
    availabilityZone: `${region}a`,
    tags: { Name: "shared-services-a" },
  });

  const bastionEip = new Eip(scope, "bastion_eip", { domain: "vpc", tags: { Name: "bastion" } });
  const partnerEntryEip = new Eip(scope, "partner_entry_eip", { domain: "vpc", tags: { Name: "partner-entry" } });

  const toolsMainTable = new DefaultRouteTable(scope, "tools_main_table", {
    defaultRouteTableId: toolsVpc.defaultRouteTableId,
  });

  new RouteTableAssociation(scope, "entry_public_a_association", {
    routeTableId: entry.publicRouteTable.id,
    subnetId: entryPublicA.id,
  });

  return {
    vpcFlowLogsRole,
    vpcCoreRejected,
    carrierNetworks,
    offices,
    appsVpc,
    core,
    dataVpc,
    entry,
    fulfilmentVpc,
    inspectionVpc,
    sharedServicesVpc,
    toolsVpc,
    coreDhcpOptions,
    appsPrivateA,
    appsPrivateB,
    dataA,
    dataB,
    entryPublicA,
    fulfilmentA,
    inspectionA,
    sharedServicesA,
    bastionEip,
    partnerEntryEip,
    toolsMainTable,
  };
}

export type NetworkResources = ReturnType<typeof addNetwork>;
