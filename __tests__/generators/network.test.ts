import { EC2 } from "@aws-sdk/client-ec2";
import { expectCleanImport, importProject, startAccount } from "../rig";
import { addFileSystem, licenceAddresses, seed } from "../seeds/network";

const services = "vpc,subnet,igw,nat,eip,route_table,nacl,sg,eni,vpc_endpoint,vpc_peering";

let account, ids, project;

beforeAll(async () => {
  account = await startAccount();
  ids = await seed(account);
  project = await importProject(account, ["--types", "full", "--resources", services]);
});

afterAll(() => account.close());

const config = (type, id) => project.config(type, id);
const ref = (type, id, attribute = "id") => `\${${project.address(type, id)}.${attribute}}`;
const entry = (type, id) => project.manifest().ledger.find((entry) => entry.type === type && entry.id === id);
const imported = (type) =>
  project
    .manifest()
    .resources.filter((resource) => resource.type === type)
    .map(({ importId }) => importId);
const skippedAs = (owner) => expect.objectContaining({ status: "skipped", owner });

test("the first plan is imports only", async () => {
  const plan = await expectCleanImport(project);
  expect(plan.planned("aws_flow_log", ids.bucketLog).log_format).toBe("${srcaddr} ${dstaddr} ${dstport} ${action}");
});

describe("interfaces", () => {
  test("those of services are skipped, each with its owner", () => {
    const of = (id) => entry("aws_network_interface", id);
    expect(of(ids.natInterface)).toEqual(skippedAs("NAT gateway"));
    expect(of(ids.balancerInterface)).toEqual(skippedAs("Elastic Load Balancing"));
    expect(of(ids.balancerInterface).reason).toContain("load_balancer");
    expect(of(ids.plainBalancerInterface)).toEqual(skippedAs("Elastic Load Balancing"));
    expect(of(ids.plainBalancerInterface).reason).toContain("amazon-elb");
    expect(of(ids.lambdaInterface)).toEqual(skippedAs("Lambda"));
    expect(of(ids.fsxInterface)).toEqual(skippedAs("FSx"));
    expect(imported("aws_network_interface")).toEqual([ids.licenceInterface]);
  });

  test("the user's has no interface type, and keeps the order of its addresses", () => {
    expect(config("aws_network_interface", ids.licenceInterface)).toEqual({
      subnet_id: ref("aws_subnet", ids.privateA),
      description: "Fixed addresses of the licence server",
      security_groups: [ref("aws_security_group", ids.app)],
      private_ip_list: licenceAddresses,
      private_ip_list_enabled: true,
      tags: { Name: "licence-server" },
      lifecycle: { ignore_changes: ["private_ip_list_enabled"] },
    });
  });

  test("the NAT gateway is linked to its address by allocation id, and waits for the internet gateway", () => {
    expect(config("aws_nat_gateway", ids.nat)).toMatchObject({
      allocation_id: ref("aws_eip", ids.natAddress, "allocation_id"),
      subnet_id: ref("aws_subnet", ids.publicA),
      depends_on: [project.address("aws_internet_gateway", ids.internetGateway)],
    });
    expect(config("aws_nat_gateway", ids.nat).lifecycle).toEqual({ ignore_changes: ["regional_nat_gateway_address"] });
    expect(config("aws_eip", ids.natAddress)).toEqual({ domain: "vpc", tags: { Name: "core-nat" } });
    const fileOf = (id) => project.manifest().resources.find(({ importId }) => importId === id).file;
    expect(fileOf(ids.natAddress)).toBe(fileOf(ids.nat));
    expect(imported("aws_eip_association")).toEqual([]);
  });
});

test("a VPC has its blocks and its DHCP options", () => {
  const vpc_id = ref("aws_vpc", ids.core.id);
  expect(config("aws_vpc", ids.core.id)).toEqual({
    cidr_block: "10.40.0.0/16",
    enable_dns_hostnames: true,
    assign_generated_ipv6_cidr_block: true,
    tags: { Name: "core", Environment: "production" },
  });
  expect(imported("aws_vpc_ipv4_cidr_block_association")).toEqual([ids.ipv4Block]);
  expect(config("aws_vpc_ipv4_cidr_block_association", ids.ipv4Block)).toEqual({ vpc_id, cidr_block: "100.64.0.0/16" });
  expect(imported("aws_vpc_ipv6_cidr_block_association")).toEqual([ids.ipv6Block]);
  expect(config("aws_vpc_ipv6_cidr_block_association", ids.ipv6Block)).toEqual({
    vpc_id,
    assign_generated_ipv6_cidr_block: true,
  });
  expect(config("aws_vpc_dhcp_options", ids.dhcpOptions)).toEqual({
    domain_name: "shop.internal",
    domain_name_servers: ["10.40.0.2", "10.40.0.10"],
    tags: { Name: "core" },
  });
  expect(config("aws_vpc_dhcp_options_association", ids.core.id)).toEqual({
    vpc_id,
    dhcp_options_id: ref("aws_vpc_dhcp_options", ids.dhcpOptions),
  });
  expect(config("aws_internet_gateway", ids.internetGateway)).toEqual({ vpc_id, tags: { Name: "core" } });
  expect(config("aws_egress_only_internet_gateway", ids.egressOnly)).toEqual({
    vpc_id,
    tags: { Name: "core-ipv6-out" },
  });
});

test("a subnet names its zone once, and has no placeholder values", () => {
  expect(config("aws_subnet", ids.publicA)).toEqual({
    vpc_id: ref("aws_vpc", ids.core.id),
    cidr_block: "10.40.0.0/24",
    ipv6_cidr_block: `\${cidrsubnet(${project.address("aws_vpc", ids.core.id)}.ipv6_cidr_block, 8, 1)}`,
    availability_zone: "us-east-1a",
    map_public_ip_on_launch: true,
    tags: { Name: "core-public-a" },
  });
});

describe("routing", () => {
  test("each of the user's routes is a resource that refers to its target", () => {
    const routes = [
      [ids.publicTable, "0.0.0.0/0", "gateway_id", ref("aws_internet_gateway", ids.internetGateway)],
      [ids.publicTable, "::/0", "gateway_id", ref("aws_internet_gateway", ids.internetGateway)],
      [ids.privateTable, "0.0.0.0/0", "nat_gateway_id", ref("aws_nat_gateway", ids.nat)],
      [ids.privateTable, "::/0", "egress_only_gateway_id", ref("aws_egress_only_internet_gateway", ids.egressOnly)],
      [ids.privateTable, "10.42.0.0/20", "vpc_peering_connection_id", ref("aws_vpc_peering_connection", ids.peering)],
    ];
    for (const [table, destination, target, reference] of routes) {
      expect(config("aws_route", `${table}_${destination}`)).toEqual({
        route_table_id: ref("aws_route_table", table),
        [destination.includes(":") ? "destination_ipv6_cidr_block" : "destination_cidr_block"]: destination,
        [target]: reference,
      });
    }
    expect(imported("aws_route")).toHaveLength(routes.length + 1);
  });

  test("the routes of the VPC, of an endpoint and of FSx are accounted for", () => {
    const skipped = project.manifest().ledger.filter(({ id }) => id.startsWith(`${ids.privateTable}_pl-`));
    expect(skipped).toEqual([skippedAs("VPC endpoint")]);
    expect(entry("aws_route", `${ids.privateTable}_10.40.0.0/16`)).toEqual(skippedAs("the VPC"));
    expect(entry("aws_route", `${ids.privateTable}_198.19.255.0/24`)).toEqual(skippedAs("FSx"));
  });

  test("FSx's route and tag are not declared", () => {
    expect(config("aws_route_table", ids.privateTable)).toEqual({
      vpc_id: ref("aws_vpc", ids.core.id),
      tags: { Name: "core-private" },
    });
    expect(project.source()).not.toContain("198.19.255.0");
  });

  test("only explicit associations are imported", () => {
    expect(config("aws_route_table_association", `${ids.publicB}/${ids.publicTable}`)).toEqual({
      subnet_id: ref("aws_subnet", ids.publicB),
      route_table_id: ref("aws_route_table", ids.publicTable),
    });
    expect(imported("aws_route_table_association")).toHaveLength(4);
  });
});

test("groups that allow each other have standalone rules", () => {
  const rule = (id) => config("aws_vpc_security_group_ingress_rule", id);
  const [web, app] = [ref("aws_security_group", ids.web), ref("aws_security_group", ids.app)];
  const tcp = (port) => ({ ip_protocol: "tcp", from_port: port, to_port: port });
  expect(config("aws_security_group", ids.web)).toEqual({
    name: "core-web",
    description: "Public entry to the shop",
    vpc_id: ref("aws_vpc", ids.core.id),
  });
  expect([ids.rules.https, ids.rules.appFromWeb, ids.rules.webFromApp, ids.rules.ssh].map(rule)).toEqual([
    { security_group_id: web, ...tcp(443), cidr_ipv4: "0.0.0.0/0", description: "Customers" },
    { security_group_id: app, ...tcp(8080), referenced_security_group_id: web, description: "Requests" },
    { security_group_id: web, ...tcp(9100), referenced_security_group_id: app },
    {
      security_group_id: app,
      ...tcp(22),
      prefix_list_id: ref("aws_ec2_managed_prefix_list", ids.offices),
      description: "Support",
    },
  ]);
  expect(project.address("aws_vpc_security_group_ingress_rule", ids.rules.https)).toMatch(/\.web_https_from_anywhere$/);
  const egress = "aws_vpc_security_group_egress_rule";
  expect(imported(egress).map((id) => config(egress, id))).toEqual(
    expect.arrayContaining([
      { security_group_id: web, ip_protocol: "-1", cidr_ipv4: "0.0.0.0/0" },
      { security_group_id: web, ip_protocol: "-1", cidr_ipv6: "::/0" },
    ]),
  );
});

test("the user's prefix list has its entries, and AWS's lists are skipped", () => {
  expect(config("aws_ec2_managed_prefix_list", ids.offices)).toEqual({
    name: "offices",
    address_family: "IPv4",
    max_entries: 10,
    entry: [{ cidr: "198.51.100.0/24", description: "Head office" }, { cidr: "203.0.113.0/26" }],
  });
  expect(imported("aws_ec2_managed_prefix_list")).toEqual([ids.offices]);
});

test("an ACL has its subnets, and its rules name one address family", () => {
  expect(config("aws_network_acl", ids.acl).subnet_ids).toEqual([ref("aws_subnet", ids.data)]);
  expect(imported("aws_network_acl_rule")).toHaveLength(2);
  expect(config("aws_network_acl_rule", `${ids.acl}:100:6:true`)).toEqual({
    network_acl_id: ref("aws_network_acl", ids.acl),
    egress: true,
    rule_number: 100,
    rule_action: "allow",
    protocol: "tcp",
    cidr_block: "10.40.10.0/23",
    from_port: 1024,
    to_port: 65535,
  });
});

test("changed defaults are adopted with their rules and routes, and untouched ones are not", () => {
  const { core, tools } = ids;
  expect(imported("aws_default_security_group")).toEqual([core.defaultGroup]);
  expect(imported("aws_default_network_acl")).toEqual([core.defaultAcl]);
  expect(imported("aws_default_route_table")).toEqual([tools.id]);
  expect(config("aws_default_security_group", core.defaultGroup)).toEqual({ vpc_id: ref("aws_vpc", core.id) });
  expect(config("aws_default_network_acl", core.defaultAcl)).toMatchObject({
    default_network_acl_id: ref("aws_vpc", core.id, "default_network_acl_id"),
    ingress: expect.arrayContaining([expect.objectContaining({ rule_no: 90, action: "deny", from_port: 3389 })]),
    egress: [{ rule_no: 100, action: "allow", protocol: "-1" }],
  });
  expect(config("aws_default_route_table", tools.id)).toEqual({
    default_route_table_id: ref("aws_vpc", tools.id, "default_route_table_id"),
  });
  expect(config("aws_route", `${tools.mainTable}_10.40.0.0/16`).route_table_id).toBe(
    ref("aws_default_route_table", tools.id),
  );
});

test("endpoints carry their tables, subnets and chosen policy", () => {
  expect(config("aws_vpc_endpoint", ids.s3Endpoint).route_table_ids).toEqual([
    ref("aws_route_table", ids.privateTable),
  ]);
  expect(JSON.parse(config("aws_vpc_endpoint", ids.s3Endpoint).policy).Statement[0].Condition).toEqual({
    StringEquals: { "aws:ResourceAccount": account.id },
  });
  expect(config("aws_vpc_endpoint", ids.ecrEndpoint)).toEqual({
    vpc_id: ref("aws_vpc", ids.core.id),
    vpc_endpoint_type: "Interface",
    service_name: "com.amazonaws.us-east-1.ecr.api",
    subnet_ids: [ref("aws_subnet", ids.privateA)],
    security_group_ids: [ref("aws_security_group", ids.app)],
    private_dns_enabled: true,
  });
});

test("peering is described from the side that this region holds", () => {
  expect(config("aws_vpc_peering_connection", ids.peering)).toMatchObject({
    vpc_id: ref("aws_vpc", ids.core.id),
    peer_vpc_id: ref("aws_vpc", ids.tools.id),
    auto_accept: true,
  });
  expect(config("aws_vpc_peering_connection_options", ids.peering)).toEqual({
    vpc_peering_connection_id: ref("aws_vpc_peering_connection", ids.peering),
    requester: { allow_remote_vpc_dns_resolution: true },
  });
  expect(imported("aws_vpc_peering_connection")).toEqual([ids.peering]);
  expect(config("aws_vpc_peering_connection_accepter", ids.acceptedPeering)).toMatchObject({
    vpc_peering_connection_id: ids.acceptedPeering,
    auto_accept: true,
  });
});

test("flow logs keep their source, destination and format", () => {
  expect(config("aws_flow_log", ids.bucketLog)).toMatchObject({
    vpc_id: ref("aws_vpc", ids.core.id),
    log_format: "$${srcaddr} $${dstaddr} $${dstport} $${action}",
    log_destination: `arn:aws:s3:::flow-logs-${account.id}`,
    destination_options: { file_format: "parquet", per_hour_partition: true },
  });
  expect(config("aws_flow_log", ids.groupLog)).toEqual({
    subnet_id: ref("aws_subnet", ids.data),
    traffic_type: "REJECT",
    log_destination: `arn:aws:logs:us-east-1:${account.id}:log-group:/vpc/core/rejected`,
    iam_role_arn: `arn:aws:iam::${account.id}:role/vpc-flow-logs`,
    max_aggregation_interval: 60,
    tags: { Name: "core-data-rejected" },
    lifecycle: { ignore_changes: ["log_destination"] },
  });
});

test("importing subnets asks EC2 for nothing but their listing", async () => {
  account.requests.length = 0;
  expect((await importProject(account, ["--types", "full", "--resources", "subnet"])).code).toBe(0);
  expect(account.requests.filter(({ service }) => service === "ec2").map(({ action }) => action)).toEqual([
    "DescribeSubnets",
  ]);
});

test("apply changes nothing, and the next plan is empty although FSx has added routes and tags since", async () => {
  account.requests.length = 0;
  await project.apply();
  expect(account.requests.filter(({ action }) => !/^(Describe|Get|List)/.test(action))).toEqual([]);

  await addFileSystem(account, ids.publicA, ids.publicTable, "198.19.254.0/24");
  await addFileSystem(account, ids.publicA, ids.tools.mainTable, "198.19.253.0/24");
  const { RouteTables } = await account.client(EC2).describeRouteTables({ RouteTableIds: [ids.publicTable] });
  expect(RouteTables[0].Tags).toContainEqual({ Key: "AmazonFSx", Value: "ManagedByAmazonFSx" });
  expect(RouteTables[0].Routes).toContainEqual(expect.objectContaining({ DestinationCidrBlock: "198.19.254.0/24" }));

  expect(await project.plan()).toMatchObject({ problems: [], imports: 0, add: 0, change: 0, destroy: 0 });
});
