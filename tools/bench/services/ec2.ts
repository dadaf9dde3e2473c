import { isTree, list, nest, type Tree, type Value } from "../../../__tests__/rig/tree";
import { groupBy } from "../../../generators/kit/aws";
import type { Mix } from "../mix";
import { account, arn, created, nameOf, page, region, tagsOf, times, type Handlers } from "./kit";

const ownerId = account;
const localRoute = {
  destinationCidrBlock: "10.0.0.0/16",
  gatewayId: "local",
  state: "active",
  origin: "CreateRouteTable",
};

export function id(prefix: string, n: number): string {
  const hex = (Math.imul(n + 1, 0x9e3779b1) >>> 0).toString(16).padStart(8, "0");
  return `${prefix}-${hex}0${hex}`;
}

function tagged(name: string, n: number): Tree {
  return { tagSet: { item: Object.entries({ Name: name, ...tagsOf(n) }).map(([key, value]) => ({ key, value })) } };
}

function cidr(n: number): string {
  return `10.${(n >> 12) & 255}.${(n >> 4) & 255}.${(n & 15) * 16}/28`;
}

function valuesAt(value: Value, [key, ...rest]: string[]): Value[] {
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, key ? [key, ...rest] : []));
  if (!key) return [value];
  return isTree(value) ? valuesAt(value[key], rest) : [];
}

/** A Describe action. `paths` says where an item holds each id parameter and filter; any other filter matches nothing. */
function describe(set: string, all: Tree[], paths: Record<string, string>): Handlers[string] {
  const entries = Object.entries(paths).flatMap(([name, path]) =>
    all.flatMap((item) => valuesAt(item, path.split(".")).map((value) => ({ key: `${name} ${value}`, item }))),
  );
  const index = groupBy(entries, ({ key }) => key);
  return (flat) => {
    const params = nest(flat);
    const conditions = [
      ...Object.keys(paths).flatMap((name) => (params[name] ? { Name: name, Value: params[name] } : [])),
      ...list(params, "Filter"),
    ];
    const matches = conditions.map((condition) =>
      valuesAt(condition, ["Value"]).flatMap((value) => index.get(`${condition.Name} ${value}`) ?? []),
    );
    const [first = all, ...others] = matches.map((found) => found.map(({ item }) => item));
    const chosen = others.reduce((kept, other) => kept.filter((item) => other.includes(item)), first);
    const { items, next } = page(chosen, params.NextToken, params.MaxResults, 1000);
    return { [set]: { item: items }, nextToken: next };
  };
}

function network(mix: Mix): Handlers {
  const vpcOf = (n: number): string => id("vpc", n % mix.vpcs);
  const vpcs = times(mix.vpcs, (n) => ({
    vpcId: vpcOf(n),
    ownerId,
    state: "available",
    cidrBlock: "10.0.0.0/16",
    cidrBlockAssociationSet: {
      item: {
        cidrBlock: "10.0.0.0/16",
        associationId: id("vpc-cidr-assoc", n),
        cidrBlockState: { state: "associated" },
      },
    },
    dhcpOptionsId: "default",
    instanceTenancy: "default",
    isDefault: false,
    ...tagged(nameOf("net", n), n),
  }));
  const gateways = times(mix.vpcs, (n) => ({
    internetGatewayId: id("igw", n),
    ownerId,
    attachmentSet: { item: { vpcId: vpcOf(n), state: "available" } },
    ...tagged(nameOf("gateway", n), n),
  }));
  const subnets = times(mix.subnets, (n) => ({
    subnetId: id("subnet", n),
    subnetArn: arn("ec2", `subnet/${id("subnet", n)}`),
    vpcId: vpcOf(n % (mix.routeTables || 1)),
    ownerId,
    state: "available",
    cidrBlock: cidr(n),
    ipv6CidrBlockAssociationSet: "",
    availableIpAddressCount: 11,
    availabilityZone: `${region}${"abc"[n % 3]}`,
    availabilityZoneId: `use1-az${(n % 3) + 1}`,
    defaultForAz: false,
    mapPublicIpOnLaunch: n % 3 === 0,
    mapCustomerOwnedIpOnLaunch: false,
    assignIpv6AddressOnCreation: false,
    enableDns64: false,
    ipv6Native: false,
    privateDnsNameOptionsOnLaunch: {
      hostnameType: "ip-name",
      enableResourceNameDnsARecord: false,
      enableResourceNameDnsAAAARecord: false,
    },
    ...tagged(nameOf("private", n), n),
  }));
  const tables = times(mix.routeTables, (n) => ({
    routeTableId: id("rtb", n),
    vpcId: vpcOf(n),
    ownerId,
    routeSet: {
      item: [
        localRoute,
        {
          destinationCidrBlock: "0.0.0.0/0",
          gatewayId: id("igw", n % mix.vpcs),
          state: "active",
          origin: "CreateRoute",
        },
      ],
    },
    associationSet: {
      item: times(Math.ceil((mix.subnets - n) / mix.routeTables), (k) => ({
        routeTableAssociationId: id("rtbassoc", n + k * mix.routeTables),
        routeTableId: id("rtb", n),
        subnetId: id("subnet", n + k * mix.routeTables),
        main: false,
        associationState: { state: "associated" },
      })),
    },
    ...tagged(nameOf("routes", n), n),
  }));
  // AWS gives each VPC a main table, an ACL and a security group. Untouched, they are not imported.
  const mainTables = times(mix.vpcs, (n) => ({
    routeTableId: id("rtb", mix.routeTables + n),
    vpcId: vpcOf(n),
    ownerId,
    routeSet: { item: localRoute },
    associationSet: { item: { routeTableId: id("rtb", mix.routeTables + n), main: true } },
  }));
  const entries = [true, false].flatMap((egress) => [
    { ruleNumber: 100, ruleAction: "allow", protocol: "-1", cidrBlock: "0.0.0.0/0", egress },
    { ruleNumber: 32767, ruleAction: "deny", protocol: "-1", cidrBlock: "0.0.0.0/0", egress },
  ]);
  const acls = times(mix.vpcs, (n) => ({
    networkAclId: id("acl", n),
    vpcId: vpcOf(n),
    ownerId,
    default: true,
    entrySet: { item: entries },
  }));
  return {
    DescribeNetworkAcls: describe("networkAclSet", acls, { "vpc-id": "vpcId", default: "default" }),
    DescribeVpcs: describe("vpcSet", vpcs, { VpcId: "vpcId" }),
    DescribeVpcAttribute: ({ Attribute }) => ({ [String(Attribute)]: { value: String(Attribute).includes("Dns") } }),
    DescribeInternetGateways: describe("internetGatewaySet", gateways, { InternetGatewayId: "internetGatewayId" }),
    DescribeSubnets: describe("subnetSet", subnets, { SubnetId: "subnetId" }),
    DescribeRouteTables: describe("routeTableSet", [...tables, ...mainTables], {
      "vpc-id": "vpcId",
      "association.main": "associationSet.item.main",
      RouteTableId: "routeTableId",
      "association.route-table-association-id": "associationSet.item.routeTableAssociationId",
    }),
  };
}

function security(mix: Mix): Handlers {
  const rulesOf = (n: number): Tree[] =>
    [
      { ipProtocol: "tcp", fromPort: 443, toPort: 443, cidrIpv4: cidr(n), description: "HTTPS from the office" },
      { ipProtocol: "tcp", fromPort: 22, toPort: 22, cidrIpv4: "10.0.0.0/24", description: "SSH from the bastion" },
      { ipProtocol: "tcp", fromPort: 8080, toPort: 8080, referencedGroupInfo: { groupId: id("sg", n % mix.vpcs) } },
      { ipProtocol: "-1", fromPort: -1, toPort: -1, cidrIpv4: "0.0.0.0/0" },
    ].map((rule, k) => ({
      securityGroupRuleId: id("sgr", n * 4 + k),
      securityGroupRuleArn: arn("ec2", `security-group-rule/${id("sgr", n * 4 + k)}`),
      groupId: id("sg", n),
      groupOwnerId: ownerId,
      isEgress: k === 3,
      ...rule,
    }));
  const permission = ({ ipProtocol, fromPort, toPort, cidrIpv4, description, referencedGroupInfo }: Tree): Tree => ({
    ipProtocol,
    ...(ipProtocol !== "-1" && { fromPort, toPort }),
    ipRanges: { item: cidrIpv4 ? { cidrIp: cidrIpv4, description } : [] },
    groups: { item: referencedGroupInfo },
  });
  const groups = times(mix.securityGroups, (n) => ({
    groupId: id("sg", n),
    securityGroupArn: arn("ec2", `security-group/${id("sg", n)}`),
    groupName: nameOf("service", n),
    groupDescription: `Traffic of ${nameOf("service", n)}`,
    vpcId: id("vpc", n % mix.vpcs),
    ownerId,
    ipPermissions: { item: rulesOf(n).slice(0, 3).map(permission) },
    ipPermissionsEgress: { item: rulesOf(n).slice(3).map(permission) },
    ...tagged(nameOf("service", n), n),
  }));
  const defaults = times(mix.vpcs, (n) => {
    const groupId = id("sg", mix.securityGroups + n);
    return {
      groupId,
      groupName: "default",
      vpcId: id("vpc", n),
      ownerId,
      ipPermissions: { item: permission({ ipProtocol: "-1", referencedGroupInfo: { groupId, userId: ownerId } }) },
      ipPermissionsEgress: { item: permission({ ipProtocol: "-1", cidrIpv4: "0.0.0.0/0" }) },
    };
  });
  return {
    DescribeSecurityGroups: describe("securityGroupInfo", [...groups, ...defaults], {
      GroupId: "groupId",
      "group-name": "groupName",
      "vpc-id": "vpcId",
    }),
    DescribeSecurityGroupRules: describe("securityGroupRuleSet", times(mix.securityGroups, rulesOf).flat(), {
      SecurityGroupRuleId: "securityGroupRuleId",
    }),
  };
}

function compute(mix: Mix): Handlers {
  const instances = times(mix.instances, (n) => {
    const place = {
      subnetId: id("subnet", n),
      vpcId: id("vpc", (n % mix.routeTables) % mix.vpcs),
      privateIpAddress: cidr(n).replace(/\d+\/28/, (last) => String(parseInt(last) + 4)),
      sourceDestCheck: true,
      groupSet: { item: { groupId: id("sg", n), groupName: nameOf("service", n) } },
    };
    const attached = { status: "attached", attachTime: created, deleteOnTermination: true };
    return {
      instanceId: id("i", n),
      imageId: id("ami", 0),
      instanceState: { code: 16, name: "running" },
      instanceType: "m6i.large",
      placement: { availabilityZone: `${region}${"abc"[n % 3]}`, tenancy: "default" },
      monitoring: { state: "disabled" },
      rootDeviceType: "ebs",
      rootDeviceName: "/dev/xvda",
      blockDeviceMapping: { item: { deviceName: "/dev/xvda", ebs: { volumeId: id("vol", n), ...attached } } },
      networkInterfaceSet: {
        item: { networkInterfaceId: id("eni", n), attachment: { deviceIndex: 0, ...attached }, ...place },
      },
      cpuOptions: { coreCount: 1, threadsPerCore: 2 },
      metadataOptions: { httpTokens: "required", httpPutResponseHopLimit: 2, httpEndpoint: "enabled" },
      ...place,
      // The members of a fleet share a name.
      ...tagged("worker", n),
    };
  });
  const volumes = times(mix.instances, (n) => ({
    volumeId: id("vol", n),
    size: 30,
    volumeType: "gp3",
    iops: 3000,
    throughput: 125,
    encrypted: false,
    status: "in-use",
    availabilityZone: `${region}${"abc"[n % 3]}`,
    attachmentSet: {
      item: {
        volumeId: id("vol", n),
        instanceId: id("i", n),
        device: "/dev/xvda",
        status: "attached",
        deleteOnTermination: true,
      },
    },
  }));
  const reservations = instances.map((item, n) => ({ reservationId: id("r", n), ownerId, instancesSet: { item } }));
  const attributes: Tree = { userData: "", instanceInitiatedShutdownBehavior: { value: "stop" } };
  return {
    DescribeInstances: describe("reservationSet", reservations, { InstanceId: "instancesSet.item.instanceId" }),
    DescribeVolumes: describe("volumeSet", volumes, { VolumeId: "volumeId" }),
    DescribeInstanceAttribute: ({ Attribute }) => ({
      [String(Attribute)]: attributes[String(Attribute)] ?? { value: false },
    }),
    DescribeInstanceTypes: () => ({
      instanceTypeSet: {
        item: {
          instanceType: "m6i.large",
          burstablePerformanceSupported: false,
          vCpuInfo: { defaultCores: 1, defaultThreadsPerCore: 2 },
        },
      },
    }),
  };
}

export function ec2(mix: Mix): Handlers {
  return { ...network(mix), ...security(mix), ...compute(mix) };
}
