import { child, defineMends, edit, list } from "../mend";

const BLOCK_FILTER = "ipv6-cidr-block-association.association-id";

/** moto allows a VPC one IPv6 block, from Amazon's pool. AWS allows five, from any pool. */
export const ipv6Blocks = defineMends("ec2", {
  async AssociateVpcCidrBlock(call, next) {
    const { VpcId, AmazonProvidedIpv6CidrBlock, Ipv6Pool, Ipv6IpamPoolId, Ipv6CidrBlock } = call.params;
    if (!Ipv6Pool && !Ipv6IpamPoolId && ((await next()).ok || !AmazonProvidedIpv6CidrBlock)) return;
    const blocks = call.state("ipv6 blocks");
    const serial = (blocks.size + 1).toString(16);
    const block = {
      associationId: `vpc-cidr-assoc-${serial.padStart(17, "0")}`,
      ipv6CidrBlock: Ipv6CidrBlock ?? `2001:db8:${serial}::/56`,
      ipv6CidrBlockState: { state: "associated" },
      ipv6Pool: Ipv6IpamPoolId ? "IPAM Managed" : (Ipv6Pool ?? "Amazon"),
      networkBorderGroup: call.region,
    };
    blocks.set(block.associationId, { vpcId: VpcId, block });
    return call.answer({ vpcId: VpcId, ipv6CidrBlockAssociation: block });
  },

  async DescribeVpcs(call, next) {
    const blocks = call.state("ipv6 blocks");
    const sought = call.params["Filter.1.Name"] === BLOCK_FILTER && blocks.get(call.params["Filter.1.Value.1"]);
    if (sought) Object.assign(call.params, { "Filter.1.Name": "vpc-id", "Filter.1.Value.1": sought.vpcId });
    const reply = await next();
    if (!reply.ok || blocks.size === 0) return;
    for (const vpc of list(reply.body, "vpcSet", "item")) {
      const own = [...blocks.values()].filter(({ vpcId }) => vpcId === vpc.vpcId);
      list(vpc, "ipv6CidrBlockAssociationSet", "item").push(...own.map(({ block }) => block));
    }
  },
});

export const dhcpOptions = defineMends("ec2", {
  // moto prints stray text between the options, which hides them from the SDK.
  DescribeDhcpOptions: edit((body) => {
    for (const options of list(body, "dhcpOptionsSet", "item")) delete child(options, "dhcpConfigurationSet")["#text"];
  }),
  // It also drops the tags given at creation.
  CreateDhcpOptions: edit(async (body, call) => {
    const tags = Object.entries(call.params)
      .filter(([key]) => key.startsWith("TagSpecification.1.Tag."))
      .map(([key, value]) => [key.replace("TagSpecification.1.", ""), value]);
    if (tags.length === 0) return;
    await call.moto("CreateTags", { "ResourceId.1": body.dhcpOptions.dhcpOptionsId, ...Object.fromEntries(tags) });
  }),
});

/** moto has no DNS options or address type, and turns private DNS on for gateway endpoints. */
export const endpoints = defineMends("ec2", {
  CreateVpcEndpoint: edit((body, call) => call.state("endpoints").set(body.vpcEndpoint.vpcEndpointId, call.params)),
  DescribeVpcEndpoints: edit((body, call) => {
    for (const endpoint of list(body, "vpcEndpointSet", "item")) {
      const asked = call.state("endpoints").get(endpoint.vpcEndpointId) ?? {};
      endpoint.vpcEndpointType ||= "Gateway";
      endpoint.serviceRegion = asked.ServiceRegion ?? call.region;
      endpoint.ipAddressType = asked.IpAddressType ?? "ipv4";
      const isInterface = endpoint.vpcEndpointType === "Interface";
      if (!isInterface) endpoint.privateDnsEnabled = false;
      endpoint.dnsOptions = {
        dnsRecordIpType:
          asked["DnsOptions.DnsRecordIpType"] ?? (isInterface ? endpoint.ipAddressType : "service-defined"),
        privateDnsOnlyForInboundResolverEndpoint: asked["DnsOptions.PrivateDnsOnlyForInboundResolverEndpoint"],
      };
    }
  }),
});

/** moto forgets how logs are written to a bucket. */
export const flowLogs = defineMends("ec2", {
  CreateFlowLogs: edit((body, call) => {
    for (const id of list<string>(body, "flowLogIdSet", "item")) call.state("flow logs").set(id, call.params);
  }),
  DescribeFlowLogs: edit((body, call) => {
    for (const log of list(body, "flowLogSet", "item")) {
      const asked = call.state("flow logs").get(log.flowLogId) ?? {};
      if (log.logDestinationType !== "s3") continue;
      log.destinationOptions = {
        fileFormat: asked["DestinationOptions.FileFormat"] ?? "plain-text",
        hiveCompatiblePartitions: asked["DestinationOptions.HiveCompatiblePartitions"] ?? false,
        perHourPartition: asked["DestinationOptions.PerHourPartition"] ?? false,
      };
    }
  }),
});
