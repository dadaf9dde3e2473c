import type { NatGateway } from "@aws-sdk/client-ec2";
import type { NatGatewayConfig } from "@cdktf/provider-aws/lib/nat-gateway";
import { defineGenerator, groupBy, optional, tagMap, unless, waive, type Draft } from "../kit";
import { allNatGateways, internetGatewaysByVpc } from "./listings";
import { ended } from "./values";

type NatGatewayDraft = Draft<NatGatewayConfig, "aws_nat_gateway">;

/** The addresses of a regional gateway whose zones the user chose. Otherwise AWS manages them. */
function chosenZones(gateway: NatGateway): NatGatewayDraft["availabilityZoneAddress"] {
  if (gateway.AutoProvisionZones === "enabled") return undefined;
  return [...groupBy(gateway.NatGatewayAddresses ?? [], (address) => address.AvailabilityZone)].map(
    ([availabilityZone, addresses]) => ({
      availabilityZone,
      availabilityZoneId: waive("availabilityZone names the zone"),
      allocationIds: addresses.map((address) => address.AllocationId),
    }),
  );
}

const otherMode = "Only the other availability mode uses this, yet after an import the provider plans to fill it in.";
const notRedundant = "Terraform calls this redundant, but without it the provider plans a needless update.";

export const natGateway = defineGenerator({
  type: "aws_nat_gateway",
  service: "nat",
  permissions: ["ec2:DescribeInternetGateways", "ec2:DescribeNatGateways"],
  list: allNatGateways,
  importId: (gateway) => gateway.NatGatewayId,
  owner: (gateway) => ended(gateway.State),
  read: async (gateway, aws) => ({
    ...gateway,
    internetGateway:
      gateway.ConnectivityType === "private"
        ? undefined
        : (
            await optional(aws, internetGatewaysByVpc(aws), "a NAT gateway does not wait for its internet gateway")
          )?.get(gateway.VpcId),
  }),
  identify: (gateway) => ({
    suffix: gateway.SubnetId ?? gateway.VpcId,
    vpcId: gateway.VpcId,
    exposes: { id: gateway.NatGatewayId },
  }),
  config: (gateway): NatGatewayDraft => {
    const regional = gateway.AvailabilityMode === "regional";
    const isPrivate = gateway.ConnectivityType === "private";
    const addresses = regional ? [] : (gateway.NatGatewayAddresses ?? []);
    const primary = addresses.find((address) => address.IsPrimary || addresses.length === 1);
    const secondaries = addresses.filter((address) => address !== primary);
    return {
      availabilityMode: regional ? "regional" : undefined,
      connectivityType: unless(gateway.ConnectivityType, "public"),
      vpcId: regional ? gateway.VpcId : undefined,
      subnetId: regional ? undefined : gateway.SubnetId,
      allocationId: primary?.AllocationId,
      secondaryAllocationIds: secondaries.map((address) => address.AllocationId),
      // Other networks know a private gateway by these addresses, and a public one by its elastic addresses.
      privateIp: isPrivate ? primary?.PrivateIp : undefined,
      secondaryPrivateIpAddresses: isPrivate ? secondaries.map((address) => address.PrivateIp) : undefined,
      secondaryPrivateIpAddressCount: waive("it conflicts with secondaryPrivateIpAddresses"),
      availabilityZoneAddress: regional ? chosenZones(gateway) : undefined,
      tags: tagMap(gateway.Tags),
    };
  },
  links: {
    vpcId: "aws_vpc",
    subnetId: "aws_subnet",
    allocationId: "aws_eip",
    secondaryAllocationIds: "aws_eip",
    "availabilityZoneAddress.allocationIds": "aws_eip",
  },
  after: ({ internetGateway }) => [{ type: "aws_internet_gateway", importId: internetGateway?.InternetGatewayId }],
  ignore: ({ AvailabilityMode }) =>
    AvailabilityMode === "regional"
      ? { secondary_allocation_ids: otherMode, secondary_private_ip_addresses: otherMode }
      : { regional_nat_gateway_address: notRedundant },
  unreadWithout: {
    ConnectivityType: "connectivity_type",
    AvailabilityMode: [
      "subnet_id",
      "allocation_id",
      "private_ip",
      "secondary_allocation_ids",
      "secondary_private_ip_addresses",
    ],
  },
  arn: { kind: "ec2:natgateway", id: "{rest}" },
  terraformer: "nat",
  cloudFormation: "AWS::EC2::NatGateway",
  diagram: { label: "NAT gateway", rank: 60 },
});
