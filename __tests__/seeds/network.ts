import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { EC2, type IpPermission, type ResourceType } from "@aws-sdk/client-ec2";
import { IAM } from "@aws-sdk/client-iam";
import { S3 } from "@aws-sdk/client-s3";
import { type Account, edit, list, type Tree } from "../rig";

export function named(ResourceType: ResourceType, name: string, tags: Record<string, string> = {}) {
  const Tags = Object.entries({ Name: name, ...tags }).map(([Key, Value]) => ({ Key, Value }));
  return { TagSpecifications: [{ ResourceType, Tags }] };
}

/** From now on EC2 describes this object with a change that no caller of its API could make. */
export function reshape(account: Account, kind: string, id: string, change: (item: Tree) => unknown) {
  const key = kind[0]!.toLowerCase() + kind.slice(1);
  const editItem = edit((body) => {
    for (const item of list(body, `${key}Set`, "item")) if (item[`${key}Id`] === id) change(item);
  });
  account.intercept((call, next) => (call.action === `Describe${kind}s` ? editItem(call, next) : undefined));
}

/** An interface as a service would make it. */
export async function serviceInterface(account: Account, SubnetId: string, Description: string, fields: Tree) {
  const { NetworkInterface } = await account.client(EC2).createNetworkInterface({ SubnetId, Description });
  const id = NetworkInterface!.NetworkInterfaceId!;
  reshape(account, "NetworkInterface", id, (eni) => Object.assign(eni, { status: "in-use", ...fields }));
  return id;
}

export function attachedBy(instanceOwnerId: string) {
  return { attachment: { attachmentId: "ela-attach-0c1d2e3f", deviceIndex: 1, instanceOwnerId, status: "attached" } };
}

/** What FSx for ONTAP does to a route table when it makes a Multi-AZ file system. */
export async function addFileSystem(account: Account, subnet: string, table: string, destination: string) {
  const ec2 = account.client(EC2);
  const fileSystem = "fs-0a1b2c3d4e5f60718";
  const eni = await serviceInterface(account, subnet, `FSx for ONTAP ${fileSystem}`, attachedBy("444455556666"));
  await ec2.createTags({ Resources: [eni], Tags: [{ Key: "AmazonFSx.FileSystemId", Value: fileSystem }] });
  await ec2.createRoute({ RouteTableId: table, DestinationCidrBlock: destination, NetworkInterfaceId: eni });
  await ec2.createTags({ Resources: [table], Tags: [{ Key: "AmazonFSx", Value: "ManagedByAmazonFSx" }] });
  return eni;
}

/** Short ways to make the parts of one VPC. */
export async function startVpc(ec2: EC2, name: string, CidrBlock: string, ipv6 = false) {
  const tags = named("vpc", name, { Environment: "production" });
  const { Vpc } = await ec2.createVpc({ CidrBlock, AmazonProvidedIpv6CidrBlock: ipv6, ...tags });
  const VpcId = Vpc!.VpcId!;
  const Filters = [{ Name: "vpc-id", Values: [VpcId] }];
  return {
    id: VpcId,
    /** The nth /64 of its IPv6 block. */
    ipv6Range: (n: number) => Vpc!.Ipv6CidrBlockAssociationSet![0]!.Ipv6CidrBlock!.replace(/.::\/56$/, `${n}::/64`),
    mainTable: (await ec2.describeRouteTables({ Filters })).RouteTables![0]!.RouteTableId!,
    defaultGroup: (await ec2.describeSecurityGroups({ Filters })).SecurityGroups![0]!.GroupId!,
    defaultAcl: (await ec2.describeNetworkAcls({ Filters })).NetworkAcls![0]!.NetworkAclId!,
    async subnet(part: string, CidrBlock: string, zone = "a", Ipv6CidrBlock?: string) {
      const place = { VpcId, CidrBlock, Ipv6CidrBlock, AvailabilityZone: `us-east-1${zone}` };
      return (await ec2.createSubnet({ ...place, ...named("subnet", `${name}-${part}`) })).Subnet!.SubnetId!;
    },
    async table(part: string, ...subnets: string[]) {
      const { RouteTable } = await ec2.createRouteTable({ VpcId, ...named("route-table", `${name}-${part}`) });
      const RouteTableId = RouteTable!.RouteTableId!;
      for (const SubnetId of subnets) await ec2.associateRouteTable({ RouteTableId, SubnetId });
      return RouteTableId;
    },
    async group(part: string, Description: string) {
      return (await ec2.createSecurityGroup({ VpcId, GroupName: `${name}-${part}`, Description })).GroupId!;
    },
    async internetGateway() {
      const { InternetGateway } = await ec2.createInternetGateway(named("internet-gateway", name));
      await ec2.attachInternetGateway({ VpcId, InternetGatewayId: InternetGateway!.InternetGatewayId });
      return InternetGateway!.InternetGatewayId!;
    },
    async acl(part: string, subnet: string) {
      const { NetworkAcl } = await ec2.createNetworkAcl({ VpcId, ...named("network-acl", `${name}-${part}`) });
      const associations = (await ec2.describeNetworkAcls({ Filters })).NetworkAcls!.flatMap(
        (acl) => acl.Associations!,
      );
      const AssociationId = associations.find(({ SubnetId }) => SubnetId === subnet)!.NetworkAclAssociationId;
      await ec2.replaceNetworkAclAssociation({ AssociationId, NetworkAclId: NetworkAcl!.NetworkAclId });
      return NetworkAcl!.NetworkAclId!;
    },
  };
}

type Vpc = Awaited<ReturnType<typeof startVpc>>;

export async function allowIn(ec2: EC2, GroupId: string, permission: IpPermission) {
  const { SecurityGroupRules } = await ec2.authorizeSecurityGroupIngress({ GroupId, IpPermissions: [permission] });
  return SecurityGroupRules![0]!.SecurityGroupRuleId!;
}

export const tcp = (port: number) => ({ IpProtocol: "tcp", FromPort: port, ToPort: port });

/** Its primary address sorts after its secondaries, as text and as a number. */
export const licenceAddresses = ["10.40.10.90", "10.40.10.21", "10.40.10.20"];

export async function licenceInterface(ec2: EC2, SubnetId: string, group: string) {
  const { NetworkInterface } = await ec2.createNetworkInterface({
    SubnetId,
    Description: "Fixed addresses of the licence server",
    Groups: [group],
    PrivateIpAddresses: licenceAddresses.map((PrivateIpAddress, n) => ({ PrivateIpAddress, Primary: n === 0 })),
    ...named("network-interface", "licence-server"),
  });
  return NetworkInterface!.NetworkInterfaceId!;
}

async function seedRouting(ec2: EC2, vpc: Vpc) {
  const publicA = await vpc.subnet("public-a", "10.40.0.0/24", "a", vpc.ipv6Range(1));
  const publicB = await vpc.subnet("public-b", "10.40.1.0/24", "b");
  const privateA = await vpc.subnet("private-a", "10.40.10.0/24", "a");
  const privateB = await vpc.subnet("private-b", "10.40.11.0/24", "b");
  const data = await vpc.subnet("data-a", "10.40.20.0/24", "a");
  for (const SubnetId of [publicA, publicB]) {
    await ec2.modifySubnetAttribute({ SubnetId, MapPublicIpOnLaunch: { Value: true } });
  }

  const internetGateway = await vpc.internetGateway();
  const egressOnly = await ec2
    .createEgressOnlyInternetGateway({ VpcId: vpc.id, ...named("egress-only-internet-gateway", "core-ipv6-out") })
    .then((reply) => reply.EgressOnlyInternetGateway!.EgressOnlyInternetGatewayId!);
  const natAddress = (await ec2.allocateAddress({ Domain: "vpc", ...named("elastic-ip", "core-nat") })).AllocationId!;
  const { NatGateway } = await ec2.createNatGateway({
    SubnetId: publicA,
    AllocationId: natAddress,
    ...named("natgateway", "core"),
  });
  const nat = NatGateway!.NatGatewayId!;
  const natInterface = NatGateway!.NatGatewayAddresses![0]!.NetworkInterfaceId!;

  const publicTable = await vpc.table("public", publicA, publicB);
  const privateTable = await vpc.table("private", privateA, privateB);
  const [anywhere, anywhereIpv6] = [{ DestinationCidrBlock: "0.0.0.0/0" }, { DestinationIpv6CidrBlock: "::/0" }];
  await ec2.createRoute({ RouteTableId: publicTable, ...anywhere, GatewayId: internetGateway });
  await ec2.createRoute({ RouteTableId: publicTable, ...anywhereIpv6, GatewayId: internetGateway });
  await ec2.createRoute({ RouteTableId: privateTable, ...anywhere, NatGatewayId: nat });
  await ec2.createRoute({ RouteTableId: privateTable, ...anywhereIpv6, EgressOnlyInternetGatewayId: egressOnly });
  const gateways = { internetGateway, egressOnly, nat, natAddress, natInterface };
  return { publicA, publicB, privateA, privateB, data, publicTable, privateTable, ...gateways };
}

async function seedFirewalls(ec2: EC2, vpc: Vpc, dataSubnet: string) {
  const { PrefixList } = await ec2.createManagedPrefixList({
    PrefixListName: "offices",
    AddressFamily: "IPv4",
    MaxEntries: 10,
    Entries: [{ Cidr: "198.51.100.0/24", Description: "Head office" }, { Cidr: "203.0.113.0/26" }],
  });
  const offices = PrefixList!.PrefixListId!;
  const web = await vpc.group("web", "Public entry to the shop");
  const app = await vpc.group("app", "Application servers");
  const rules = {
    https: await allowIn(ec2, web, { ...tcp(443), IpRanges: [{ CidrIp: "0.0.0.0/0", Description: "Customers" }] }),
    appFromWeb: await allowIn(ec2, app, {
      ...tcp(8080),
      UserIdGroupPairs: [{ GroupId: web, Description: "Requests" }],
    }),
    webFromApp: await allowIn(ec2, web, { ...tcp(9100), UserIdGroupPairs: [{ GroupId: app }] }),
    ssh: await allowIn(ec2, app, { ...tcp(22), PrefixListIds: [{ PrefixListId: offices, Description: "Support" }] }),
  };

  const acl = await vpc.acl("data", dataSubnet);
  const allow = { NetworkAclId: acl, RuleNumber: 100, Protocol: "6", RuleAction: "allow" } as const;
  const CidrBlock = "10.40.10.0/23";
  await ec2.createNetworkAclEntry({ ...allow, CidrBlock, Egress: false, PortRange: { From: 5432, To: 5432 } });
  await ec2.createNetworkAclEntry({ ...allow, CidrBlock, Egress: true, PortRange: { From: 1024, To: 65535 } });

  // The default ACL is changed to refuse remote desktop, and the default group to admit nothing.
  await ec2.createNetworkAclEntry({
    ...allow,
    NetworkAclId: vpc.defaultAcl,
    RuleNumber: 90,
    RuleAction: "deny",
    Egress: false,
    CidrBlock: "0.0.0.0/0",
    PortRange: { From: 3389, To: 3389 },
  });
  await ec2.revokeSecurityGroupIngress({
    GroupId: vpc.defaultGroup,
    IpPermissions: [{ IpProtocol: "-1", UserIdGroupPairs: [{ GroupId: vpc.defaultGroup }] }],
  });
  return { offices, web, app, rules, acl };
}

async function seedServiceInterfaces(account: Account, publicSubnet: string, privateSubnet: string) {
  const elb = { requesterId: "amazon-elb", requesterManaged: true, ...attachedBy("amazon-elb") };
  return {
    balancerInterface: await serviceInterface(account, publicSubnet, "ELB net/partner-api/4f1c9a7be02d6358", {
      ...elb,
      interfaceType: "load_balancer",
    }),
    plainBalancerInterface: await serviceInterface(account, publicSubnet, "ELB legacy-shop", elb),
    lambdaInterface: await serviceInterface(account, privateSubnet, "AWS Lambda VPC ENI-stock-sync", {
      interfaceType: "lambda",
      ...attachedBy("amazon-aws"),
    }),
  };
}

async function seedEndpoints(account: Account, VpcId: string, table: string, subnet: string, group: string) {
  const ec2 = account.client(EC2);
  const Condition = { StringEquals: { "aws:ResourceAccount": account.id } };
  const Statement = [{ Effect: "Allow", Principal: "*", Action: "s3:*", Resource: "*", Condition }];
  const s3 = await ec2.createVpcEndpoint({
    VpcId,
    ServiceName: "com.amazonaws.us-east-1.s3",
    VpcEndpointType: "Gateway",
    RouteTableIds: [table],
    PolicyDocument: JSON.stringify({ Version: "2012-10-17", Statement }),
  });
  const ecr = await ec2.createVpcEndpoint({
    VpcId,
    ServiceName: "com.amazonaws.us-east-1.ecr.api",
    VpcEndpointType: "Interface",
    SubnetIds: [subnet],
    SecurityGroupIds: [group],
    PrivateDnsEnabled: true,
  });
  return { s3Endpoint: s3.VpcEndpoint!.VpcEndpointId!, ecrEndpoint: ecr.VpcEndpoint!.VpcEndpointId! };
}

export async function peer(requester: EC2, accepter: EC2, VpcId: string, PeerVpcId: string, name: string) {
  const PeerRegion = await accepter.config.region();
  const tags = named("vpc-peering-connection", name);
  const { VpcPeeringConnection } = await requester.createVpcPeeringConnection({
    VpcId,
    PeerVpcId,
    PeerRegion,
    ...tags,
  });
  const VpcPeeringConnectionId = VpcPeeringConnection!.VpcPeeringConnectionId!;
  await accepter.acceptVpcPeeringConnection({ VpcPeeringConnectionId });
  return VpcPeeringConnectionId;
}

async function seedPeering(account: Account, core: Vpc, table: string) {
  const ec2 = account.client(EC2);
  const tools = await startVpc(ec2, "tools", "10.42.0.0/20");
  const peering = await peer(ec2, ec2, core.id, tools.id, "core-tools");
  await ec2.modifyVpcPeeringConnectionOptions({
    VpcPeeringConnectionId: peering,
    RequesterPeeringConnectionOptions: { AllowDnsResolutionFromRemoteVpc: true },
  });
  const via = { VpcPeeringConnectionId: peering };
  await ec2.createRoute({ RouteTableId: table, DestinationCidrBlock: "10.42.0.0/20", ...via });
  await ec2.createRoute({ RouteTableId: tools.mainTable, DestinationCidrBlock: "10.40.0.0/16", ...via });

  const west = account.client(EC2, "us-west-2");
  const recovery = await startVpc(west, "recovery", "10.43.0.0/16");
  return { tools, peering, acceptedPeering: await peer(west, ec2, recovery.id, core.id, "recovery-core") };
}

async function seedFlowLogs(account: Account, vpc: string, subnet: string) {
  const ec2 = account.client(EC2);
  const Bucket = `flow-logs-${account.id}`;
  await account.client(S3).createBucket({ Bucket });
  const toBucket = await ec2.createFlowLogs({
    ResourceType: "VPC",
    ResourceIds: [vpc],
    TrafficType: "ALL",
    LogDestinationType: "s3",
    LogDestination: `arn:aws:s3:::${Bucket}`,
    LogFormat: "${srcaddr} ${dstaddr} ${dstport} ${action}",
    DestinationOptions: { FileFormat: "parquet", PerHourPartition: true },
    ...named("vpc-flow-log", "core-archive"),
  });

  const logGroupName = "/vpc/core/rejected";
  await account.client(CloudWatchLogs).createLogGroup({ logGroupName });
  const trust = { Effect: "Allow", Principal: { Service: "vpc-flow-logs.amazonaws.com" }, Action: "sts:AssumeRole" };
  const { Role } = await account.client(IAM).createRole({
    RoleName: "vpc-flow-logs",
    AssumeRolePolicyDocument: JSON.stringify({ Version: "2012-10-17", Statement: [trust] }),
  });
  const toLogGroup = await ec2.createFlowLogs({
    ResourceType: "Subnet",
    ResourceIds: [subnet],
    TrafficType: "REJECT",
    LogGroupName: logGroupName,
    DeliverLogsPermissionArn: Role!.Arn,
    MaxAggregationInterval: 60,
    ...named("vpc-flow-log", "core-data-rejected"),
  });
  return { bucketLog: toBucket.FlowLogIds![0]!, groupLog: toLogGroup.FlowLogIds![0]! };
}

export async function addDhcpOptions(ec2: EC2, VpcId: string, options: Record<string, string[]>, name?: string) {
  const { DhcpOptions } = await ec2.createDhcpOptions({
    DhcpConfigurations: Object.entries(options).map(([Key, Values]) => ({ Key, Values })),
    ...(name && named("dhcp-options", name)),
  });
  await ec2.associateDhcpOptions({ VpcId, DhcpOptionsId: DhcpOptions!.DhcpOptionsId });
  return DhcpOptions!.DhcpOptionsId!;
}

export async function seed(account: Account) {
  const ec2 = account.client(EC2);
  const core = await startVpc(ec2, "core", "10.40.0.0/16", true);
  await ec2.modifyVpcAttribute({ VpcId: core.id, EnableDnsHostnames: { Value: true } });
  const ipv4 = await ec2.associateVpcCidrBlock({ VpcId: core.id, CidrBlock: "100.64.0.0/16" });
  const ipv6 = await ec2.associateVpcCidrBlock({ VpcId: core.id, AmazonProvidedIpv6CidrBlock: true });
  const dns = { "domain-name": ["shop.internal"], "domain-name-servers": ["10.40.0.2", "10.40.0.10"] };
  const routing = await seedRouting(ec2, core);
  const { publicA, privateA, privateTable, data } = routing;
  const firewalls = await seedFirewalls(ec2, core, data);
  return {
    core,
    ipv4Block: ipv4.CidrBlockAssociation!.AssociationId!,
    ipv6Block: ipv6.Ipv6CidrBlockAssociation!.AssociationId!,
    dhcpOptions: await addDhcpOptions(ec2, core.id, dns, "core"),
    ...routing,
    ...firewalls,
    licenceInterface: await licenceInterface(ec2, privateA, firewalls.app),
    fsxInterface: await addFileSystem(account, privateA, privateTable, "198.19.255.0/24"),
    ...(await seedServiceInterfaces(account, publicA, privateA)),
    ...(await seedEndpoints(account, core.id, privateTable, privateA, firewalls.app)),
    ...(await seedPeering(account, core, privateTable)),
    ...(await seedFlowLogs(account, core.id, data)),
  };
}
