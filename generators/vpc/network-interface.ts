import type { NetworkInterface } from "@aws-sdk/client-ec2";
import type { NetworkInterfaceConfig } from "@cdktf/provider-aws/lib/network-interface";
import { arn, defineGenerator, later, tagMap, unless, waive, type Draft } from "../kit";
import { interfaceOwner } from "./interface-owner";
import { allInterfaces } from "./listings";
import { securityGroupTypes } from "./values";

/** The provider takes the first address of a list as the primary one. */
function ipv4Addresses({ PrivateIpAddresses = [] }: NetworkInterface): (string | undefined)[] {
  return PrivateIpAddresses.toSorted((a, b) => Number(b.Primary ?? false) - Number(a.Primary ?? false)).map(
    (address) => address.PrivateIpAddress,
  );
}

function ipv4OrderMatters(eni: NetworkInterface): boolean {
  return ipv4Addresses(eni).length > 1;
}

function ipv6OrderMatters({ Ipv6Addresses = [] }: NetworkInterface): boolean {
  return Ipv6Addresses.length > 1 && !!Ipv6Addresses[0]?.IsPrimaryIpv6;
}

const listedInstead = waive("the addresses themselves are written");
const listSwitch = "Import leaves this switch unset. Remove this line before you edit the list of addresses.";

export const networkInterface = defineGenerator({
  type: "aws_network_interface",
  service: "eni",
  permissions: ["ec2:DescribeInstances", "ec2:DescribeNetworkInterfaces"],
  list: allInterfaces,
  importId: (eni) => eni.NetworkInterfaceId,
  owner: interfaceOwner,
  identify: ({ NetworkInterfaceId: id, VpcId }, aws) => ({
    vpcId: VpcId,
    exposes: { id, arn: arn(aws, "ec2", `network-interface/${id}`) },
  }),
  config: (eni): Draft<NetworkInterfaceConfig, "aws_network_interface"> => {
    const ipv6 = eni.Ipv6Addresses?.map((address) => address.Ipv6Address);
    const express = eni.Attachment?.EnaSrdSpecification;
    return {
      subnetId: eni.SubnetId,
      description: eni.Description,
      // The provider rejects "interface", which is what leaving the argument out gives.
      interfaceType: eni.InterfaceType === "efa" || eni.InterfaceType === "efa-only" ? eni.InterfaceType : undefined,
      securityGroups: eni.Groups?.map((group) => group.GroupId),
      sourceDestCheck: unless(eni.SourceDestCheck, true),
      privateIps: ipv4OrderMatters(eni) ? undefined : ipv4Addresses(eni),
      privateIpList: ipv4OrderMatters(eni) ? ipv4Addresses(eni) : undefined,
      privateIpListEnabled: ipv4OrderMatters(eni) || undefined,
      privateIp: waive("the provider ignores it when it creates an interface"),
      privateIpsCount: listedInstead,
      ipv4Prefixes: eni.Ipv4Prefixes?.map((prefix) => prefix.Ipv4Prefix),
      ipv4PrefixCount: listedInstead,
      ipv6Addresses: ipv6OrderMatters(eni) ? undefined : ipv6,
      ipv6AddressList: ipv6OrderMatters(eni) ? ipv6 : undefined,
      ipv6AddressListEnabled: ipv6OrderMatters(eni) || undefined,
      ipv6AddressCount: listedInstead,
      enablePrimaryIpv6: eni.Ipv6Addresses?.[0]?.IsPrimaryIpv6 || undefined,
      ipv6Prefixes: eni.Ipv6Prefixes?.map((prefix) => prefix.Ipv6Prefix),
      ipv6PrefixCount: listedInstead,
      ...later({
        enaSrdSpecification: express?.EnaSrdEnabled
          ? {
              enaSrdEnabled: true,
              enaSrdUdpSpecification: {
                enaSrdUdpEnabled: express.EnaSrdUdpSpecification?.EnaSrdUdpEnabled || undefined,
              },
            }
          : undefined,
      }),
      attachment: waive("it is its own aws_network_interface_attachment"),
      tags: tagMap(eni.TagSet),
    };
  },
  links: { subnetId: "aws_subnet", securityGroups: securityGroupTypes },
  ignore: (eni) => ({
    private_ip_list_enabled: ipv4OrderMatters(eni) ? listSwitch : undefined,
    ipv6_address_list_enabled: ipv6OrderMatters(eni) ? listSwitch : undefined,
    private_ip_list:
      ipv4Addresses(eni)[0] === eni.PrivateIpAddresses?.[0]?.PrivateIpAddress
        ? undefined
        : "AWS does not list the primary address first, but a new interface needs it there.",
  }),
  arn: { kind: "ec2:network-interface", id: "{rest}" },
  inlineSettings: { attachment: { type: "aws_network_interface_attachment", id: "{attachment.attachment_id}" } },
  terraformer: "eni",
  cloudFormation: "AWS::EC2::NetworkInterface",
});
