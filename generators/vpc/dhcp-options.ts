import type { DhcpOptions } from "@aws-sdk/client-ec2";
import type { VpcDhcpOptionsConfig } from "@cdktf/provider-aws/lib/vpc-dhcp-options";
import { arn, awsDefault, defineGenerator, ownedByAnotherAccount, shared, tagMap, type Draft } from "../kit";
import { allDhcpOptions } from "./listings";
import { hasUserTags } from "./values";

function option(options: DhcpOptions, key: string): (string | undefined)[] | undefined {
  return options.DhcpConfigurations?.find(({ Key }) => Key === key)?.Values?.map(({ Value }) => Value);
}

/** No flag marks the set that AWS makes in each region, so it is known by its content. */
function isStock(options: DhcpOptions, region: string): boolean {
  const domain = region === "us-east-1" ? "ec2.internal" : `${region}.compute.internal`;
  return (
    !hasUserTags(options.Tags) &&
    options.DhcpConfigurations?.length === 2 &&
    option(options, "domain-name")?.join() === domain &&
    option(options, "domain-name-servers")?.join() === "AmazonProvidedDNS"
  );
}

export const stockDhcpOptionsIds = shared(async (aws) => {
  const stock = (await allDhcpOptions(aws)).filter((options) => isStock(options, aws.region));
  return new Set(stock.map((options) => options.DhcpOptionsId));
});

export const dhcpOptions = defineGenerator({
  type: "aws_vpc_dhcp_options",
  service: "vpc",
  permissions: ["ec2:DescribeDhcpOptions"],
  list: allDhcpOptions,
  importId: (options) => options.DhcpOptionsId,
  owner: (options, aws) =>
    ownedByAnotherAccount(options.OwnerId, aws.account) ??
    (isStock(options, aws.region)
      ? awsDefault("it holds only Amazon's DNS server and the region's domain")
      : undefined),
  identify: (options, aws) => ({
    name: tagMap(options.Tags).Name || option(options, "domain-name")?.[0],
    exposes: { id: options.DhcpOptionsId, arn: arn(aws, "ec2", `dhcp-options/${options.DhcpOptionsId}`) },
  }),
  config: (options): Draft<VpcDhcpOptionsConfig, "aws_vpc_dhcp_options"> => ({
    domainName: option(options, "domain-name")?.[0],
    domainNameServers: option(options, "domain-name-servers"),
    ntpServers: option(options, "ntp-servers"),
    netbiosNameServers: option(options, "netbios-name-servers"),
    netbiosNodeType: option(options, "netbios-node-type")?.[0],
    ipv6AddressPreferredLeaseTime: option(options, "ipv6-address-preferred-lease-time")?.[0],
    tags: tagMap(options.Tags),
  }),
  sameAs: ["aws_default_vpc_dhcp_options"],
  arn: { kind: "ec2:dhcp-options", id: "{rest}" },
  cloudFormation: "AWS::EC2::DHCPOptions",
});
