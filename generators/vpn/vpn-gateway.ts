import { DescribeVpnGatewaysCommand, EC2Client, type VpnGateway } from "@aws-sdk/client-ec2";
import type { VpnGatewayConfig } from "@cdktf/provider-aws/lib/vpn-gateway";
import { goneByState } from "../ec2/state";
import { defineGenerator, tagMap, unless, type Draft } from "../kit";

/** Past attachments stay in the list. */
function attachedVpc(gateway: VpnGateway): string | undefined {
  return gateway.VpcAttachments?.find(({ State }) => State === "attached")?.VpcId;
}

export const vpnGateway = defineGenerator({
  type: "aws_vpn_gateway",
  service: "vpn_gateway",
  permissions: ["ec2:DescribeVpnGateways"],
  list: async (aws) => (await aws.client(EC2Client).send(new DescribeVpnGatewaysCommand({}))).VpnGateways,
  importId: (gateway) => gateway.VpnGatewayId,
  owner: (gateway) => goneByState(gateway.State),
  identify: (gateway) => ({ vpcId: attachedVpc(gateway), exposes: { id: gateway.VpnGatewayId } }),
  config: (gateway): Draft<VpnGatewayConfig, "aws_vpn_gateway"> => ({
    vpcId: attachedVpc(gateway),
    amazonSideAsn: unless(gateway.AmazonSideAsn, 64512)?.toString(),
    availabilityZone: gateway.AvailabilityZone,
    tags: tagMap(gateway.Tags),
  }),
  links: { vpcId: "aws_vpc" },
  arn: { kind: "ec2:vpn-gateway", id: "{rest}" },
  terraformer: "vpn_gateway",
  cloudFormation: "AWS::EC2::VPNGateway",
  diagram: { label: "VPN gateway", rank: 70 },
});
