import { DescribeVpnConnectionsCommand, EC2Client, type TunnelOption, type VpnConnection } from "@aws-sdk/client-ec2";
import type { VpnConnectionConfig } from "@cdktf/provider-aws/lib/vpn-connection";
import { goneByState } from "../ec2/state";
import {
  checked,
  defineGenerator,
  tagMap,
  unless,
  waive,
  type Aws,
  type BlockOf,
  type Draft,
  type LiveEnum,
} from "../kit";
import { attachmentsByResource } from "../transit-gateway/listings";

type ConnectionDraft = Draft<VpnConnectionConfig, "aws_vpn_connection">;

const presharedKey = waive("it is a secret, and leaving it out keeps the key that AWS holds");

async function transitAttachmentId(connection: VpnConnection, aws: Aws): Promise<string | undefined> {
  if (!connection.TransitGatewayId) return undefined;
  const attachments = (await attachmentsByResource(aws)).get(connection.VpnConnectionId);
  return attachments?.find(({ TransitGatewayId }) => TransitGatewayId === connection.TransitGatewayId)
    ?.TransitGatewayAttachmentId;
}

function names(values: readonly { Value?: string | undefined }[] | undefined): (LiveEnum | undefined)[] | undefined {
  return values?.map(({ Value }) => checked(Value));
}

function logOptions(tunnel: TunnelOption): BlockOf<ConnectionDraft["tunnel1LogOptions"]> | undefined {
  const logs = tunnel.LogOptions?.CloudWatchLogOptions;
  if (!logs?.LogEnabled && !logs?.BgpLogEnabled) return undefined;
  return {
    cloudwatchLogOptions: {
      logEnabled: logs.LogEnabled || undefined,
      logGroupArn: logs.LogGroupArn,
      logOutputFormat: checked(logs.LogOutputFormat),
      bgpLogEnabled: logs.BgpLogEnabled || undefined,
      bgpLogGroupArn: logs.BgpLogGroupArn,
      bgpLogOutputFormat: checked(logs.BgpLogOutputFormat),
    },
  };
}

function config({ Options = {}, ...connection }: VpnConnection): ConnectionDraft {
  const [first = {}, second = {}] = Options.TunnelOptions ?? [];
  return {
    type: checked(connection.Type),
    customerGatewayId: connection.CustomerGatewayId,
    vpnGatewayId: connection.VpnGatewayId,
    transitGatewayId: connection.TransitGatewayId,
    vpnConcentratorId: connection.VpnConcentratorId,
    staticRoutesOnly: Options.StaticRoutesOnly || undefined,
    enableAcceleration: Options.EnableAcceleration || undefined,
    localIpv4NetworkCidr: unless(Options.LocalIpv4NetworkCidr, "0.0.0.0/0"),
    remoteIpv4NetworkCidr: unless(Options.RemoteIpv4NetworkCidr, "0.0.0.0/0"),
    localIpv6NetworkCidr: unless(Options.LocalIpv6NetworkCidr, "::/0"),
    remoteIpv6NetworkCidr: unless(Options.RemoteIpv6NetworkCidr, "::/0"),
    outsideIpAddressType: checked(unless(Options.OutsideIpAddressType, "PublicIpv4")),
    transportTransitGatewayAttachmentId: Options.TransportTransitGatewayAttachmentId,
    tunnelBandwidth: checked(unless(Options.TunnelBandwidth, "standard")),
    tunnelInsideIpVersion: checked(unless(Options.TunnelInsideIpVersion, "ipv4")),
    presharedKeyStorage: connection.PreSharedKeyArn ? "SecretsManager" : undefined,

    tunnel1InsideCidr: first.TunnelInsideCidr,
    tunnel1InsideIpv6Cidr: first.TunnelInsideIpv6Cidr,
    tunnel1PresharedKey: presharedKey,
    tunnel1IkeVersions: names(first.IkeVersions),
    tunnel1Phase1DhGroupNumbers: first.Phase1DHGroupNumbers?.map(({ Value }) => Value),
    tunnel1Phase1EncryptionAlgorithms: names(first.Phase1EncryptionAlgorithms),
    tunnel1Phase1IntegrityAlgorithms: names(first.Phase1IntegrityAlgorithms),
    tunnel1Phase1LifetimeSeconds: first.Phase1LifetimeSeconds,
    tunnel1Phase2DhGroupNumbers: first.Phase2DHGroupNumbers?.map(({ Value }) => Value),
    tunnel1Phase2EncryptionAlgorithms: names(first.Phase2EncryptionAlgorithms),
    tunnel1Phase2IntegrityAlgorithms: names(first.Phase2IntegrityAlgorithms),
    tunnel1Phase2LifetimeSeconds: first.Phase2LifetimeSeconds,
    tunnel1RekeyFuzzPercentage: first.RekeyFuzzPercentage,
    tunnel1RekeyMarginTimeSeconds: first.RekeyMarginTimeSeconds,
    tunnel1ReplayWindowSize: first.ReplayWindowSize,
    tunnel1DpdTimeoutSeconds: first.DpdTimeoutSeconds,
    tunnel1DpdTimeoutAction: checked(first.DpdTimeoutAction),
    tunnel1StartupAction: checked(first.StartupAction),
    tunnel1EnableTunnelLifecycleControl: first.EnableTunnelLifecycleControl || undefined,
    tunnel1LogOptions: logOptions(first),

    tunnel2InsideCidr: second.TunnelInsideCidr,
    tunnel2InsideIpv6Cidr: second.TunnelInsideIpv6Cidr,
    tunnel2PresharedKey: presharedKey,
    tunnel2IkeVersions: names(second.IkeVersions),
    tunnel2Phase1DhGroupNumbers: second.Phase1DHGroupNumbers?.map(({ Value }) => Value),
    tunnel2Phase1EncryptionAlgorithms: names(second.Phase1EncryptionAlgorithms),
    tunnel2Phase1IntegrityAlgorithms: names(second.Phase1IntegrityAlgorithms),
    tunnel2Phase1LifetimeSeconds: second.Phase1LifetimeSeconds,
    tunnel2Phase2DhGroupNumbers: second.Phase2DHGroupNumbers?.map(({ Value }) => Value),
    tunnel2Phase2EncryptionAlgorithms: names(second.Phase2EncryptionAlgorithms),
    tunnel2Phase2IntegrityAlgorithms: names(second.Phase2IntegrityAlgorithms),
    tunnel2Phase2LifetimeSeconds: second.Phase2LifetimeSeconds,
    tunnel2RekeyFuzzPercentage: second.RekeyFuzzPercentage,
    tunnel2RekeyMarginTimeSeconds: second.RekeyMarginTimeSeconds,
    tunnel2ReplayWindowSize: second.ReplayWindowSize,
    tunnel2DpdTimeoutSeconds: second.DpdTimeoutSeconds,
    tunnel2DpdTimeoutAction: checked(second.DpdTimeoutAction),
    tunnel2StartupAction: checked(second.StartupAction),
    tunnel2EnableTunnelLifecycleControl: second.EnableTunnelLifecycleControl || undefined,
    tunnel2LogOptions: logOptions(second),

    tags: tagMap(connection.Tags),
  };
}

export const vpnConnection = defineGenerator({
  type: "aws_vpn_connection",
  service: "vpn_connection",
  permissions: ["ec2:DescribeTransitGatewayAttachments", "ec2:DescribeVpnConnections"],
  list: async (aws) => (await aws.client(EC2Client).send(new DescribeVpnConnectionsCommand({}))).VpnConnections,
  importId: (connection) => connection.VpnConnectionId,
  owner: (connection) => goneByState(connection.State),
  read: async (connection, aws) => ({ ...connection, attachmentId: await transitAttachmentId(connection, aws) }),
  identify: ({ VpnConnectionId, attachmentId }) => ({
    exposes: { id: VpnConnectionId, transit_gateway_attachment_id: attachmentId },
  }),
  config: (connection) => config(connection),
  links: {
    customerGatewayId: "aws_customer_gateway",
    vpnGatewayId: "aws_vpn_gateway",
    transitGatewayId: "aws_ec2_transit_gateway",
    "tunnel1LogOptions.cloudwatchLogOptions.logGroupArn": "aws_cloudwatch_log_group",
    "tunnel1LogOptions.cloudwatchLogOptions.bgpLogGroupArn": "aws_cloudwatch_log_group",
    "tunnel2LogOptions.cloudwatchLogOptions.logGroupArn": "aws_cloudwatch_log_group",
    "tunnel2LogOptions.cloudwatchLogOptions.bgpLogGroupArn": "aws_cloudwatch_log_group",
  },
  notes: ({ PreSharedKeyArn }) => [
    !PreSharedKeyArn && "Its pre-shared keys are not in the code, but the provider reads them into Terraform's state.",
  ],
  arn: { kind: "ec2:vpn-connection", id: "{rest}" },
  terraformer: "vpn_connection",
  cloudFormation: "AWS::EC2::VPNConnection",
});
