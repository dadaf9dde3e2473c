import { Ec2TransitGatewayPrefixListReference } from "@cdktf/provider-aws/lib/ec2-transit-gateway-prefix-list-reference";
import { Ec2TransitGatewayRoute } from "@cdktf/provider-aws/lib/ec2-transit-gateway-route";
import { Ec2TransitGatewayRouteTable } from "@cdktf/provider-aws/lib/ec2-transit-gateway-route-table";
import { Ec2TransitGatewayRouteTableAssociation } from "@cdktf/provider-aws/lib/ec2-transit-gateway-route-table-association";
import { Ec2TransitGatewayRouteTablePropagation } from "@cdktf/provider-aws/lib/ec2-transit-gateway-route-table-propagation";
import { Route } from "@cdktf/provider-aws/lib/route";
import { VpcPeeringConnection } from "@cdktf/provider-aws/lib/vpc-peering-connection";
import { VpcPeeringConnectionAccepterA } from "@cdktf/provider-aws/lib/vpc-peering-connection-accepter";
import { VpcPeeringConnectionOptions } from "@cdktf/provider-aws/lib/vpc-peering-connection-options";
import { VpnGateway } from "@cdktf/provider-aws/lib/vpn-gateway";
import type { Construct } from "constructs";
import { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { CustomerGateway } from "../../aws/customer-gateway";
import { Ec2TransitGateway } from "../../aws/ec2-transit-gateway";
import { Ec2TransitGatewayVpcAttachment } from "../../aws/ec2-transit-gateway-vpc-attachment";
import { VpnConnection } from "../../aws/vpn-connection";
import type { NetworkResources } from "./network";

export function addConnectivity(scope: Construct, network: NetworkResources) {
  const vpnWarehouse = new CloudwatchLogGroup(scope, "vpn_warehouse", {
    name: "/vpn/warehouse",
    lifecycle: { preventDestroy: true },
  });

  const coreTools = new VpcPeeringConnection(scope, "core_tools", {
    vpcId: network.core.vpc.id,
    peerVpcId: network.toolsVpc.id,
    autoAccept: true,
    tags: { Name: "core-tools" },
    lifecycle: {
      // AWS does not store it. It only matters when the connection is made again.
      ignoreChanges: ["auto_accept"],
    },
  });

  new VpcPeeringConnectionOptions(scope, "core_tools_options", {
    vpcPeeringConnectionId: coreTools.id,
    requester: { allowRemoteVpcDnsResolution: true },
  });

  new VpcPeeringConnectionAccepterA(scope, "recovery_core", {
    vpcPeeringConnectionId: "pcx-15c8a0956e75b964e",
    autoAccept: true,
    tags: { Name: "recovery-core" },
    lifecycle: {
      // AWS does not store it. It only matters when the connection is made again.
      ignoreChanges: ["auto_accept"],
    },
  });

  const hub = new Ec2TransitGateway(scope, "hub", {
    description: "Joins the shop's networks",
    amazonSideAsn: 64600,
    autoAcceptSharedAttachments: "enable",
    transitGatewayCidrBlocks: ["10.99.0.0/24"],
    tags: { Name: "hub" },
  });

  const inspectionAttachment = new Ec2TransitGatewayVpcAttachment(scope, "inspection_attachment", {
    transitGatewayId: hub.id,
    vpcId: network.inspectionVpc.id,
    subnetIds: [network.inspectionA.id],
    applianceModeSupport: "enable",
    dnsSupport: "disable",
    transitGatewayDefaultRouteTableAssociation: false,
    transitGatewayDefaultRouteTablePropagation: false,
    tags: { Name: "inspection" },
  });

  new Ec2TransitGatewayRoute(scope, "hub_0_0_0_0_0", {
    transitGatewayRouteTableId: hub.associationDefaultRouteTableId,
    destinationCidrBlock: "0.0.0.0/0",
    transitGatewayAttachmentId: inspectionAttachment.id,
  });

  const inspected = new Ec2TransitGatewayRouteTable(scope, "inspected", {
    transitGatewayId: hub.id,
    tags: { Name: "inspected" },
  });

  const sharedServicesAttachment = new Ec2TransitGatewayVpcAttachment(scope, "shared_services_attachment", {
    transitGatewayId: hub.id,
    vpcId: network.sharedServicesVpc.id,
    subnetIds: [network.sharedServicesA.id],
    tags: { Name: "shared-services" },
  });

  new Ec2TransitGatewayPrefixListReference(scope, "inspected_carrier_networks", {
    transitGatewayRouteTableId: inspected.id,
    prefixListId: network.carrierNetworks.id,
    transitGatewayAttachmentId: sharedServicesAttachment.id,
  });

  new Ec2TransitGatewayRoute(scope, "inspected_10_66_0_0_16", {
    transitGatewayRouteTableId: inspected.id,
    destinationCidrBlock: "10.66.0.0/16",
    blackhole: true,
  });

  new Ec2TransitGatewayRouteTableAssociation(scope, "inspection_association", {
    transitGatewayRouteTableId: inspected.id,
    transitGatewayAttachmentId: inspectionAttachment.id,
  });

  new Ec2TransitGatewayRouteTablePropagation(scope, "inspected_shared_services", {
    transitGatewayRouteTableId: inspected.id,
    transitGatewayAttachmentId: sharedServicesAttachment.id,
  });

  const warehouseCustomerGateway = new CustomerGateway(scope, "warehouse_customer_gateway", {
    type: "ipsec.1",
    ipAddress: "198.51.100.20",
    bgpAsn: "65020",
    deviceName: "warehouse-edge-1",
    tags: { Name: "warehouse" },
  });

  const warehouseConnection = new VpnConnection(scope, "warehouse_connection", {
    type: "ipsec.1",
    customerGatewayId: warehouseCustomerGateway.id,
    transitGatewayId: hub.id,
    enableAcceleration: true,
    tunnel1InsideCidr: "169.254.10.0/30",
    tunnel1IkeVersions: ["ikev2"],
    tunnel1Phase1DhGroupNumbers: [14, 20],
    tunnel1Phase1EncryptionAlgorithms: ["AES256-GCM-16"],
    tunnel1Phase2IntegrityAlgorithms: ["SHA2-384"],
    tunnel1Phase2LifetimeSeconds: 1800,
    tunnel1DpdTimeoutAction: "restart",
    tunnel1StartupAction: "start",
    tunnel1LogOptions: {
      cloudwatchLogOptions: { logEnabled: true, logGroupArn: vpnWarehouse.arn, logOutputFormat: "json" },
    },
    tunnel2InsideCidr: "169.254.11.0/30",
    tunnel2DpdTimeoutSeconds: 45,
    tunnel2EnableTunnelLifecycleControl: true,
    tags: { Name: "warehouse" },
  });

  new Ec2TransitGatewayRouteTablePropagation(scope, "inspected_warehouse", {
    transitGatewayRouteTableId: inspected.id,
    transitGatewayAttachmentId: warehouseConnection.transitGatewayAttachmentId,
  });

  const headOfficeVpnGateway = new VpnGateway(scope, "head_office_vpn_gateway", {
    vpcId: network.sharedServicesVpc.id,
    amazonSideAsn: "64700",
    tags: { Name: "head-office" },
  });

  const headOfficeCustomerGateway = new CustomerGateway(scope, "head_office_customer_gateway", {
    type: "ipsec.1",
    ipAddress: "198.51.100.10",
    bgpAsn: "65010",
    tags: { Name: "head-office" },
  });

  new VpnConnection(scope, "head_office_connection", {
    type: "ipsec.1",
    customerGatewayId: headOfficeCustomerGateway.id,
    vpnGatewayId: headOfficeVpnGateway.id,
    localIpv4NetworkCidr: "192.168.0.0/16",
    tunnel1InsideCidr: "169.254.40.40/30",
    tunnel2InsideCidr: "169.254.41.40/30",
    tags: { Name: "head-office" },
  });

  new Route(scope, "tools_main_table_core", {
    routeTableId: network.toolsMainTable.id,
    destinationCidrBlock: "10.40.0.0/16",
    vpcPeeringConnectionId: coreTools.id,
  });

  return { coreTools };
}

export type Connectivity = ReturnType<typeof addConnectivity>;
