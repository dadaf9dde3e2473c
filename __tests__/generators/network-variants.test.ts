import { EC2 } from "@aws-sdk/client-ec2";
import { expectCleanImport, importProject, list, startAccount } from "../rig";
import {
  addDhcpOptions,
  allowIn,
  attachedBy,
  named,
  peer,
  reshape,
  serviceInterface,
  startVpc,
  tcp,
} from "../seeds/network";

const services = [
  "--types",
  "full",
  "--resources",
  "vpc,subnet,igw,nat,eip,route_table,nacl,sg,eni,vpc_endpoint,vpc_peering",
];
const stranger = "111122223333";

let account, ec2, vpc, subnet, project, plan, withoutDefaults;
const ids = {};

const set = (kind, id, fields) => reshape(account, kind, id, (item) => Object.assign(item, fields));
const address = async () => (await ec2.allocateAddress({ Domain: "vpc" })).AllocationId;
const userInterface = async (input = {}) =>
  (await ec2.createNetworkInterface({ SubnetId: subnet, ...input })).NetworkInterface.NetworkInterfaceId;

/** The default VPC as a new account has it. */
async function addDefaults() {
  const VpcId = (await ec2.describeVpcs({})).Vpcs[0].VpcId;
  const { InternetGatewayId } = (await ec2.createInternetGateway({})).InternetGateway;
  await ec2.attachInternetGateway({ VpcId, InternetGatewayId });
  const { RouteTableId } = (await ec2.describeRouteTables({})).RouteTables[0];
  await ec2.createRoute({ RouteTableId, DestinationCidrBlock: "0.0.0.0/0", GatewayId: InternetGatewayId });
  const stock = { "domain-name": ["ec2.internal"], "domain-name-servers": ["AmazonProvidedDNS"] };
  ids.defaults = {
    aws_vpc: VpcId,
    aws_subnet: (await ec2.describeSubnets({})).Subnets[0].SubnetId,
    aws_internet_gateway: InternetGatewayId,
    aws_default_route_table: VpcId,
    aws_route: `${RouteTableId}_0.0.0.0/0`,
    aws_default_security_group: (await ec2.describeSecurityGroups({})).SecurityGroups[0].GroupId,
    aws_default_network_acl: (await ec2.describeNetworkAcls({})).NetworkAcls[0].NetworkAclId,
    aws_vpc_dhcp_options: await addDhcpOptions(ec2, VpcId, stock),
    aws_vpc_dhcp_options_association: VpcId,
  };
}

async function addAddressRanges() {
  await ec2.modifySubnetAttribute({ SubnetId: subnet, EnableDns64: { Value: true } });
  await ec2.modifySubnetAttribute({ SubnetId: subnet, PrivateDnsHostnameTypeOnLaunch: "resource-name" });
  await ec2.modifySubnetAttribute({ SubnetId: subnet, EnableResourceNameDnsAAAARecordOnLaunch: { Value: true } });
  const ipv6Only = { VpcId: vpc.id, Ipv6Native: true, Ipv6CidrBlock: vpc.ipv6Range(2) };
  ids.ipv6Subnet = (await ec2.createSubnet(ipv6Only)).Subnet.SubnetId;
  ids.sharedSubnet = await vpc.subnet("shared", "10.1.9.0/24");
  set("Subnet", ids.sharedSubnet, { ownerId: stranger });

  const associate = async (VpcId, input) =>
    (await ec2.associateVpcCidrBlock({ VpcId, ...input })).Ipv6CidrBlockAssociation.AssociationId;
  const ownPool = { Ipv6Pool: "ipv6pool-ec2-0123456789abcdef0" };
  ids.poolBlock = await associate(vpc.id, { ...ownPool, Ipv6CidrBlock: "2001:db8:aa::/56" });
  ids.poolVpc = (await startVpc(ec2, "own-pool", "10.2.0.0/16")).id;
  await associate(ids.poolVpc, { ...ownPool, Ipv6CidrBlock: "2001:db8:bb::/56" });
  ids.ipamVpc = (await startVpc(ec2, "ipam", "10.3.0.0/16")).id;
  await associate(ids.ipamVpc, { Ipv6IpamPoolId: "ipam-pool-0123456789abcdef0" });
}

async function addInterfaces() {
  ids.single = await userInterface({ PrivateIpAddress: "10.1.0.5", Description: "ELB test rig" });
  await ec2.modifyNetworkInterfaceAttribute({ NetworkInterfaceId: ids.single, SourceDestCheck: { Value: false } });
  ids.ipv6 = ["9", "4"].map((host) => vpc.ipv6Range(1).replace("/64", host));
  ids.efa = await userInterface({
    InterfaceType: "efa",
    Ipv4Prefixes: [{ Ipv4Prefix: "10.1.0.64/28" }],
    Ipv6Addresses: ids.ipv6.map((Ipv6Address) => ({ Ipv6Address })),
    EnablePrimaryIpv6: true,
  });
  ids.primaryLast = await userInterface({
    PrivateIpAddresses: [
      { PrivateIpAddress: "10.1.0.11", Primary: false },
      { PrivateIpAddress: "10.1.0.12", Primary: true },
    ],
  });

  const launch = async (input) =>
    (await ec2.runInstances({ ImageId: "ami-12c6146b", MinCount: 1, MaxCount: 1, SubnetId: subnet, ...input }))
      .Instances[0];
  const node = await launch(named("instance", "node", { "karpenter.sh/nodepool": "general" }));
  const onNode = await userInterface();
  await ec2.attachNetworkInterface({ NetworkInterfaceId: onNode, InstanceId: node.InstanceId, DeviceIndex: 1 });
  const server = await launch({});
  const primary = server.NetworkInterfaces[0].NetworkInterfaceId;
  reshape(account, "NetworkInterface", primary, (eni) => (eni.attachment.deleteOnTermination = true));

  const of = (description, fields = {}) => serviceInterface(account, subnet, description, fields);
  ids.interfaceOwners = [
    [onNode, "Karpenter"],
    [primary, `instance ${server.InstanceId}`],
    [await of("", { ownerId: stranger }), `account ${stranger}`],
    [await of("", { operator: { managed: true, principal: "eks.amazonaws.com" } }), "eks.amazonaws.com"],
    [await of("", { interfaceType: "a_type_of_next_year" }), "an AWS service"],
    [await of("RDSNetworkInterface", { requesterManaged: true }), "RDS"],
    [await of("Amazon EKS shop", attachedBy(stranger)), "EKS"],
    [await of("aws-K8S-i-0123456789abcdef0"), "Amazon VPC CNI"],
  ];
}

async function addGateways() {
  const nat = async (input) => (await ec2.createNatGateway({ SubnetId: subnet, ...input })).NatGateway.NatGatewayId;
  const addresses = (...item) => ({ natGatewayAddressSet: { item: item.map((a) => ({ status: "succeeded", ...a })) } });
  ids.privateNat = await nat({ ConnectivityType: "private" });
  set("NatGateway", ids.privateNat, addresses({ privateIp: "10.1.0.8", isPrimary: true }, { privateIp: "10.1.0.9" }));

  ids.eips = [await address(), await address(), await address()];
  const [first, second, third] = ids.eips.map((allocationId, n) => ({ allocationId, privateIp: `10.1.0.3${n}` }));
  ids.wideNat = await nat({ AllocationId: first.allocationId });
  set("NatGateway", ids.wideNat, addresses(second, { ...first, isPrimary: true }));

  ids.natTable = await vpc.table("of-nat");
  const regional = { availabilityMode: "regional", connectivityType: "public", subnetId: undefined };
  const zone = { availabilityZone: "us-east-1a", availabilityZoneId: "use1-az6" };
  ids.manualNat = await nat({});
  set("NatGateway", ids.manualNat, {
    ...regional,
    autoProvisionZones: "disabled",
    ...addresses({ ...third, ...zone }),
  });
  ids.managedAddress = await address();
  ids.automaticNat = await nat({});
  set("NatGateway", ids.automaticNat, {
    ...regional,
    autoProvisionZones: "enabled",
    routeTableId: ids.natTable,
    ...addresses({ allocationId: ids.managedAddress, ...zone }),
  });
  account.intercept(async (call, next) => {
    if (call.action !== "DescribeAddresses") return;
    const items = list((await next()).body, "addressesSet", "item");
    for (const item of items) if (item.allocationId === ids.managedAddress) item.serviceManaged = "rnat";
  });
  ids.deletedNat = await nat({});
  await ec2.deleteNatGateway({ NatGatewayId: ids.deletedNat });
}

async function addRoutes() {
  ids.table = await vpc.table("inspected");
  ids.gateway = await vpc.internetGateway();
  await ec2.associateRouteTable({ RouteTableId: ids.table, GatewayId: ids.gateway });
  await ec2.associateRouteTable({ RouteTableId: vpc.mainTable, SubnetId: subnet });
  const partners = { PrefixListName: "partners", AddressFamily: "IPv4", MaxEntries: 5 };
  ids.ipamList = (await ec2.createManagedPrefixList(partners)).PrefixList.PrefixListId;
  account.intercept(async (call, next) => {
    if (call.action !== "DescribeManagedPrefixLists") return;
    const own = list((await next()).body, "prefixListSet", "item").find((item) => item.prefixListId === ids.ipamList);
    if (own) own.ipamPrefixListResolverTargetId = "ipam-prefix-list-resolver-target-01";
  });
  const appliance = await serviceInterface(account, subnet, "", attachedBy("amazon-aws"));
  const route = (destinationCidrBlock, fields) => ({ destinationCidrBlock, origin: "CreateRoute", ...fields });
  reshape(account, "RouteTable", ids.table, (table) => {
    table.propagatingVgwSet = { item: [{ gatewayId: "vgw-0123456789abcdef0" }] };
    table.routeSet.item = [
      route("10.1.0.0/16", { origin: "CreateRouteTable", networkInterfaceId: ids.single }),
      route("10.10.0.0/16", { origin: "EnableVgwRoutePropagation", gatewayId: "vgw-0123456789abcdef0" }),
      route("10.11.0.0/16", { origin: "Advertisement", networkInterfaceId: ids.single }),
      route("169.254.171.0/24", { gatewayId: "VpcLattice" }),
      route("10.12.0.0/16", { gatewayId: "vpce-0123456789abcdef0" }),
      route("10.13.0.0/16", { state: "blackhole", natGatewayId: ids.deletedNat }),
      route(undefined, { destinationPrefixListId: ids.ipamList, gatewayId: ids.gateway }),
      route("10.15.0.0/16", { networkInterfaceId: appliance }),
      route("10.14.0.0/16", { odbNetworkArn: `arn:aws:odb:us-east-1:${account.id}:odb-network/odbnet_1` }),
    ];
  });
}

async function addRules() {
  const group = await vpc.group("nodes", "Nodes");
  const range = (Description) => ({ IpRanges: [{ CidrIp: "10.1.0.0/16", Description }] });
  ids.ping = await allowIn(ec2, group, { IpProtocol: "icmp", FromPort: 8, ToPort: -1, ...range(undefined) });
  ids.allPorts = await allowIn(ec2, group, { IpProtocol: "udp", FromPort: 0, ToPort: 65535, ...range(undefined) });
  ids.controllerRule = await allowIn(ec2, group, { ...tcp(80), ...range("elbv2.k8s.aws/targetGroupBinding=shared") });
  ids.strangerRule = await allowIn(ec2, group, { ...tcp(81), UserIdGroupPairs: [{ GroupId: vpc.defaultGroup }] });
  set("SecurityGroupRule", ids.strangerRule, { referencedGroupInfo: { groupId: "sg-0f0f0f0f", userId: stranger } });
  const guardDuty = { VpcId: vpc.id, GroupName: `GuardDutyManagedSecurityGroup-${vpc.id}`, Description: "Agent" };
  ids.guardDutyGroup = (await ec2.createSecurityGroup(guardDuty)).GroupId;

  ids.acl = await vpc.acl("icmp", subnet);
  const icmp = { Protocol: "58", Ipv6CidrBlock: "::/0", IcmpTypeCode: { Type: 128, Code: -1 } };
  for (const NetworkAclId of [ids.acl, vpc.defaultAcl]) {
    await ec2.createNetworkAclEntry({ NetworkAclId, RuleNumber: 7, RuleAction: "allow", Egress: false, ...icmp });
  }
}

async function addConnections() {
  const endpoint = async (input) => {
    const common = { VpcId: vpc.id, VpcEndpointType: "Interface", ServiceName: "com.amazonaws.us-east-1.s3" };
    return (await ec2.createVpcEndpoint({ ...common, SubnetIds: [subnet], ...input })).VpcEndpoint.VpcEndpointId;
  };
  ids.endpoint = await endpoint({
    IpAddressType: "dualstack",
    DnsOptions: { PrivateDnsOnlyForInboundResolverEndpoint: true },
  });
  ids.serviceEndpoint = await endpoint({});
  set("VpcEndpoint", ids.serviceEndpoint, { requesterManaged: true });

  const west = account.client(EC2, "us-west-2");
  ids.westVpc = (await startVpc(west, "west", "10.9.0.0/16")).id;
  ids.outbound = await peer(ec2, west, vpc.id, ids.westVpc, "outbound");
  ids.inbound = await peer(west, ec2, ids.westVpc, ids.poolVpc, "inbound");
  ids.unanswered = await peer(west, ec2, ids.westVpc, ids.ipamVpc, "unanswered");
  const peering = (id, change) => reshape(account, "VpcPeeringConnection", id, change);
  peering(ids.outbound, ({ accepterVpcInfo }) => (accepterVpcInfo.ownerId = stranger));
  peering(ids.inbound, ({ requesterVpcInfo, accepterVpcInfo }) => {
    requesterVpcInfo.ownerId = stranger;
    for (const side of [requesterVpcInfo, accepterVpcInfo]) side.peeringOptions.allowDnsResolutionFromRemoteVpc = true;
  });
  peering(ids.unanswered, ({ requesterVpcInfo, status }) => {
    requesterVpcInfo.ownerId = stranger;
    status.code = "pending-acceptance";
  });
}

beforeAll(async () => {
  account = await startAccount();
  ec2 = account.client(EC2);
  await addDefaults();
  vpc = await startVpc(ec2, "lab", "10.1.0.0/16", true);
  subnet = await vpc.subnet("a", "10.1.0.0/24", "a", vpc.ipv6Range(1));
  for (const add of [addAddressRanges, addInterfaces, addGateways, addRoutes, addRules, addConnections]) await add();
  withoutDefaults = await importProject(account, services);
  project = await importProject(account, [...services, "--include-defaults"]);
});

afterAll(() => account.close());

const config = (type, id) => project.config(type, id);
const ref = (type, id, attribute = "id") => `\${${project.address(type, id)}.${attribute}}`;
const entry = (type, id, of = project) => of.manifest().ledger.find((entry) => entry.type === type && entry.id === id);
const owner = (type, id) => entry(type, id)?.owner;

test("every variant plans clean, with AWS's defaults included", async () => {
  plan = await expectCleanImport(project);
});

test("untouched defaults are imported only on request", () => {
  for (const [type, id] of Object.entries(ids.defaults)) {
    expect(entry(type, id, withoutDefaults)).toMatchObject({ type, status: "skipped" });
    expect(project.address(type, id)).toContain(type);
  }
});

test("an untouched default group is reached through its VPC", () => {
  expect(withoutDefaults.config("aws_network_interface", ids.single).security_groups).toEqual([
    `\${${withoutDefaults.address("aws_vpc", vpc.id)}.default_security_group_id}`,
  ]);
});

test("IPv6 ranges and DNS settings", () => {
  expect(config("aws_subnet", subnet)).toMatchObject({
    enable_dns64: true,
    private_dns_hostname_type_on_launch: "resource-name",
    enable_resource_name_dns_aaaa_record_on_launch: true,
  });
  expect(config("aws_subnet", ids.ipv6Subnet)).toMatchObject({
    ipv6_native: true,
    ipv6_cidr_block: `\${cidrsubnet(${project.address("aws_vpc", vpc.id)}.ipv6_cidr_block, 8, 2)}`,
  });
  expect(plan.planned("aws_subnet", ids.ipv6Subnet).ipv6_cidr_block).toBe(vpc.ipv6Range(2));
  expect(owner("aws_subnet", ids.sharedSubnet)).toBe(`account ${stranger}`);
  expect(config("aws_vpc_ipv6_cidr_block_association", ids.poolBlock)).toMatchObject({
    ipv6_pool: "ipv6pool-ec2-0123456789abcdef0",
    ipv6_cidr_block: "2001:db8:aa::/56",
  });
  expect(config("aws_vpc", ids.poolVpc).ipv6_netmask_length).toBe(56);
  expect(withoutDefaults.read("REPORT.md")).toContain("IPAM pool");
});

test("the user's interfaces", () => {
  expect(config("aws_network_interface", ids.single)).toMatchObject({
    private_ips: ["10.1.0.5"],
    source_dest_check: false,
  });
  expect(config("aws_network_interface", ids.single).lifecycle).toBeUndefined();
  expect(config("aws_network_interface", ids.efa)).toMatchObject({
    interface_type: "efa",
    ipv4_prefixes: ["10.1.0.64/28"],
    ipv6_address_list: ids.ipv6,
    enable_primary_ipv6: true,
  });
  expect(config("aws_network_interface", ids.primaryLast).private_ip_list).toEqual(["10.1.0.12", "10.1.0.11"]);
});

test("other people's interfaces", () => {
  expect(ids.interfaceOwners.map(([id]) => [id, owner("aws_network_interface", id)])).toEqual(ids.interfaceOwners);
});

test("private, wide, regional and deleted NAT gateways", () => {
  const [first, second, third] = ids.eips.map((id) => ref("aws_eip", id, "allocation_id"));
  expect(config("aws_nat_gateway", ids.privateNat)).toMatchObject({
    connectivity_type: "private",
    private_ip: "10.1.0.8",
    secondary_private_ip_addresses: ["10.1.0.9"],
  });
  expect(config("aws_nat_gateway", ids.wideNat)).toMatchObject({
    allocation_id: first,
    secondary_allocation_ids: [second],
  });
  expect(config("aws_nat_gateway", ids.manualNat)).toMatchObject({
    availability_mode: "regional",
    vpc_id: ref("aws_vpc", vpc.id),
    availability_zone_address: [{ availability_zone: "us-east-1a", allocation_ids: [third] }],
  });
  expect(config("aws_nat_gateway", ids.automaticNat).availability_zone_address).toBeUndefined();
  expect(owner("aws_eip", ids.managedAddress)).toBe("NAT gateway");
  expect(owner("aws_route_table", ids.natTable)).toBe("NAT gateway");
  expect(owner("aws_nat_gateway", ids.deletedNat)).toBe("nobody");
});

test("routes of every origin", () => {
  const id = (destination) => `${ids.table}_${destination}`;
  expect(config("aws_route", id("10.1.0.0/16")).network_interface_id).toBe(ref("aws_network_interface", ids.single));
  expect(config("aws_route", id("10.12.0.0/16")).vpc_endpoint_id).toBe("vpce-0123456789abcdef0");
  expect(config("aws_route", id("10.13.0.0/16")).nat_gateway_id).toBe(ids.deletedNat);
  expect(project.read("REPORT.md")).toContain("blackhole");
  expect(owner("aws_route", id("10.10.0.0/16"))).toBe("VPN gateway");
  expect(config("aws_route_table", ids.table).propagating_vgws).toEqual(["vgw-0123456789abcdef0"]);
  expect(owner("aws_route", id("10.11.0.0/16"))).toBe("VPC Route Server");
  expect(owner("aws_route", id("169.254.171.0/24"))).toBe("VPC Lattice");
  expect(owner("aws_route", id("10.15.0.0/16"))).toBe("an AWS service");
  expect(entry("aws_route", id("10.14.0.0/16")).status).toBe("unsupported");
});

test("a route to a prefix list whose entries IPAM keeps", () => {
  const type = "aws_ec2_managed_prefix_list";
  expect(config("aws_route", `${ids.table}_${ids.ipamList}`).destination_prefix_list_id).toBe(ref(type, ids.ipamList));
  expect(config(type, ids.ipamList).lifecycle).toEqual({ ignore_changes: ["entry"] });
});

test("associations with a gateway, and with the main table", () => {
  const type = "aws_route_table_association";
  expect(config(type, `${ids.gateway}/${ids.table}`).gateway_id).toBe(ref("aws_internet_gateway", ids.gateway));
  expect(withoutDefaults.address(type, `${subnet}/${vpc.mainTable}`)).toContain(type);
});

test("rules for ICMP, for port 0, for another account and of a controller", () => {
  const type = "aws_vpc_security_group_ingress_rule";
  expect(config(type, ids.ping)).toMatchObject({ ip_protocol: "icmp", from_port: 8, to_port: -1 });
  expect(config(type, ids.allPorts)).toMatchObject({ from_port: 0, to_port: 65535 });
  expect(config(type, ids.strangerRule).referenced_security_group_id).toBe(`${stranger}/sg-0f0f0f0f`);
  expect(owner(type, ids.controllerRule)).toBe("AWS Load Balancer Controller");
  expect(owner("aws_security_group", ids.guardDutyGroup)).toBe("GuardDuty");
  const icmp = { protocol: "58", ipv6_cidr_block: "::/0", icmp_type: 128, icmp_code: -1 };
  expect(config("aws_network_acl_rule", `${ids.acl}:7:58:false`)).toMatchObject(icmp);
  expect(config("aws_default_network_acl", vpc.defaultAcl).ingress).toContainEqual(expect.objectContaining(icmp));
});

test("endpoints, and peering with another account", () => {
  expect(config("aws_vpc_endpoint", ids.endpoint)).toMatchObject({
    ip_address_type: "dualstack",
    dns_options: { dns_record_ip_type: "dualstack", private_dns_only_for_inbound_resolver_endpoint: true },
  });
  expect(owner("aws_vpc_endpoint", ids.serviceEndpoint)).toBe("an AWS service");
  expect(config("aws_vpc_peering_connection", ids.outbound)).toEqual({
    vpc_id: ref("aws_vpc", vpc.id),
    peer_vpc_id: ids.westVpc,
    peer_owner_id: stranger,
    peer_region: "us-west-2",
    tags: { Name: "outbound" },
  });
  expect(config("aws_vpc_peering_connection_options", ids.inbound)).toEqual({
    vpc_peering_connection_id: ref("aws_vpc_peering_connection_accepter", ids.inbound),
    accepter: { allow_remote_vpc_dns_resolution: true },
  });
  expect(owner("aws_vpc_peering_connection_accepter", ids.unanswered)).toBe(`account ${stranger}`);
});
