import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { EC2, type ResourceType } from "@aws-sdk/client-ec2";
import type { Account } from "../rig";

export const named = (ResourceType: ResourceType, Value: string) => [{ ResourceType, Tags: [{ Key: "Name", Value }] }];

/** A VPC with one subnet. */
export async function seedVpc(ec2: EC2, name: string, prefix: string) {
  const { Vpc } = await ec2.createVpc({ CidrBlock: `${prefix}.0.0/16`, TagSpecifications: named("vpc", name) });
  const { Subnet } = await ec2.createSubnet({
    VpcId: Vpc!.VpcId,
    CidrBlock: `${prefix}.1.0/24`,
    AvailabilityZone: "us-east-1a",
    TagSpecifications: named("subnet", `${name}-a`),
  });
  return { vpcId: Vpc!.VpcId!, subnetId: Subnet!.SubnetId! };
}

/** A hub that joins two VPCs and the warehouse, and an older VPN to the head office. */
export async function seed(account: Account) {
  const ec2 = account.client(EC2);
  const hub = await seedHub(ec2);
  return {
    ...hub,
    ...(await seedWarehouseVpn(account, hub.gatewayId, hub.tableId)),
    ...(await seedOfficeVpn(ec2, hub.shared.vpcId)),
  };
}

async function seedHub(ec2: EC2) {
  const { TransitGateway: gateway } = await ec2.createTransitGateway({
    Description: "Joins the shop's networks",
    Options: {
      AmazonSideAsn: 64600,
      AutoAcceptSharedAttachments: "enable",
      TransitGatewayCidrBlocks: ["10.99.0.0/24"],
    },
    TagSpecifications: named("transit-gateway", "hub"),
  });
  const TransitGatewayId = gateway!.TransitGatewayId!;
  const defaultTableId = gateway!.Options!.AssociationDefaultRouteTableId!;
  const attach = async (name: string, prefix: string, Options = {}) => {
    const vpc = await seedVpc(ec2, name, prefix);
    const { TransitGatewayVpcAttachment: attachment } = await ec2.createTransitGatewayVpcAttachment({
      TransitGatewayId,
      VpcId: vpc.vpcId,
      SubnetIds: [vpc.subnetId],
      Options,
      TagSpecifications: named("transit-gateway-attachment", name),
    });
    return { ...vpc, attachmentId: attachment!.TransitGatewayAttachmentId! };
  };
  const shared = await attach("shared-services", "10.60");
  const inspection = await attach("inspection", "10.61", { ApplianceModeSupport: "enable", DnsSupport: "disable" });

  const { TransitGatewayRouteTable: table } = await ec2.createTransitGatewayRouteTable({
    TransitGatewayId,
    TagSpecifications: named("transit-gateway-route-table", "inspected"),
  });
  const tableId = table!.TransitGatewayRouteTableId!;
  const entry = (TransitGatewayRouteTableId: string, TransitGatewayAttachmentId?: string) => ({
    TransitGatewayRouteTableId,
    TransitGatewayAttachmentId,
  });
  await ec2.disassociateTransitGatewayRouteTable(entry(defaultTableId, inspection.attachmentId));
  await ec2.disableTransitGatewayRouteTablePropagation(entry(defaultTableId, inspection.attachmentId));
  await ec2.associateTransitGatewayRouteTable(entry(tableId, inspection.attachmentId));
  await ec2.enableTransitGatewayRouteTablePropagation(entry(tableId, shared.attachmentId));
  await ec2.createTransitGatewayRoute({
    ...entry(defaultTableId, inspection.attachmentId),
    DestinationCidrBlock: "0.0.0.0/0",
  });
  await ec2.createTransitGatewayRoute({ ...entry(tableId), DestinationCidrBlock: "10.66.0.0/16", Blackhole: true });

  const { PrefixList: partners } = await ec2.createManagedPrefixList({
    PrefixListName: "carrier-networks",
    AddressFamily: "IPv4",
    MaxEntries: 5,
    Entries: [{ Cidr: "172.20.0.0/16" }],
  });
  const prefixListId = partners!.PrefixListId!;
  await ec2.createTransitGatewayPrefixListReference({
    ...entry(tableId, shared.attachmentId),
    PrefixListId: prefixListId,
  });
  return { gatewayId: TransitGatewayId, defaultTableId, tableId, shared, inspection, prefixListId };
}

async function seedWarehouseVpn(account: Account, gatewayId: string, tableId: string) {
  const ec2 = account.client(EC2);
  await account.client(CloudWatchLogs).createLogGroup({ logGroupName: "/vpn/warehouse" });
  const { CustomerGateway: router } = await ec2.createCustomerGateway({
    Type: "ipsec.1",
    IpAddress: "198.51.100.20",
    BgpAsn: 65020,
    DeviceName: "warehouse-edge-1",
    TagSpecifications: named("customer-gateway", "warehouse"),
  });
  const { VpnConnection: connection } = await ec2.createVpnConnection({
    Type: "ipsec.1",
    CustomerGatewayId: router!.CustomerGatewayId,
    TransitGatewayId: gatewayId,
    Options: {
      EnableAcceleration: true,
      TunnelOptions: [
        {
          TunnelInsideCidr: "169.254.10.0/30",
          IKEVersions: [{ Value: "ikev2" }],
          Phase1DHGroupNumbers: [{ Value: 20 }, { Value: 14 }],
          Phase1EncryptionAlgorithms: [{ Value: "AES256-GCM-16" }],
          Phase2IntegrityAlgorithms: [{ Value: "SHA2-384" }],
          Phase2LifetimeSeconds: 1800,
          DPDTimeoutAction: "restart",
          StartupAction: "start",
          LogOptions: {
            CloudWatchLogOptions: {
              LogEnabled: true,
              LogGroupArn: `arn:aws:logs:us-east-1:${account.id}:log-group:/vpn/warehouse`,
              LogOutputFormat: "json",
            },
          },
        },
        { TunnelInsideCidr: "169.254.11.0/30", DPDTimeoutSeconds: 45, EnableTunnelLifecycleControl: true },
      ],
    },
    TagSpecifications: named("vpn-connection", "warehouse"),
  });
  const { TransitGatewayAttachments: attachments } = await ec2.describeTransitGatewayAttachments({
    Filters: [{ Name: "resource-id", Values: [connection!.VpnConnectionId!] }],
  });
  const attachmentId = attachments![0]!.TransitGatewayAttachmentId!;
  await ec2.enableTransitGatewayRouteTablePropagation({
    TransitGatewayRouteTableId: tableId,
    TransitGatewayAttachmentId: attachmentId,
  });
  return { warehouse: { routerId: router!.CustomerGatewayId!, vpnId: connection!.VpnConnectionId!, attachmentId } };
}

async function seedOfficeVpn(ec2: EC2, vpcId: string) {
  const { VpnGateway: gateway } = await ec2.createVpnGateway({
    Type: "ipsec.1",
    AmazonSideAsn: 64700,
    TagSpecifications: named("vpn-gateway", "head-office"),
  });
  await ec2.attachVpnGateway({ VpnGatewayId: gateway!.VpnGatewayId, VpcId: vpcId });
  const { CustomerGateway: router } = await ec2.createCustomerGateway({
    Type: "ipsec.1",
    IpAddress: "198.51.100.10",
    BgpAsn: 65010,
    TagSpecifications: named("customer-gateway", "head-office"),
  });
  const { VpnConnection: connection } = await ec2.createVpnConnection({
    Type: "ipsec.1",
    CustomerGatewayId: router!.CustomerGatewayId,
    VpnGatewayId: gateway!.VpnGatewayId,
    Options: { LocalIpv4NetworkCidr: "192.168.0.0/16" },
    TagSpecifications: named("vpn-connection", "head-office"),
  });
  return {
    office: {
      gatewayId: gateway!.VpnGatewayId!,
      routerId: router!.CustomerGatewayId!,
      vpnId: connection!.VpnConnectionId!,
    },
  };
}
