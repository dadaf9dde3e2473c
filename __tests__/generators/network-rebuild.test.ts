import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EC2 } from "@aws-sdk/client-ec2";
import { importProject, openProject, type Project, startAccount } from "../rig";
import {
  addDhcpOptions,
  allowIn,
  licenceAddresses,
  licenceInterface,
  named,
  peer,
  startVpc,
  tcp,
} from "../seeds/network";

const services = [
  "--types",
  "full",
  "--resources",
  "vpc,subnet,igw,nat,eip,route_table,nacl,sg,eni,vpc_endpoint,vpc_peering",
];

let original, empty, before, after;

/** No IPv6: Amazon gives a new VPC another block, which the subnets' ranges would not lie in. */
async function build(ec2) {
  const vpc = await startVpc(ec2, "shop", "10.40.0.0/16");
  await ec2.modifyVpcAttribute({ VpcId: vpc.id, EnableDnsHostnames: { Value: true } });
  await addDhcpOptions(ec2, vpc.id, { "domain-name": ["shop.internal"] }, "shop-dns");
  const [front, back] = [await vpc.subnet("front", "10.40.0.0/24"), await vpc.subnet("back", "10.40.10.0/24", "b")];
  const GatewayId = await vpc.internetGateway();
  await ec2.createRoute({
    RouteTableId: await vpc.table("public", front),
    DestinationCidrBlock: "0.0.0.0/0",
    GatewayId,
  });
  const { AllocationId } = await ec2.allocateAddress({ Domain: "vpc", ...named("elastic-ip", "outbound") });
  const { NatGatewayId } = (await ec2.createNatGateway({ SubnetId: front, AllocationId })).NatGateway;
  await ec2.createRoute({ RouteTableId: vpc.mainTable, DestinationCidrBlock: "0.0.0.0/0", NatGatewayId });

  const [web, app] = [await vpc.group("web", "Web servers"), await vpc.group("app", "Application servers")];
  const IpRanges = [{ CidrIp: "10.0.0.0/8", Description: "Inside" }];
  await allowIn(ec2, web, { IpProtocol: "icmp", FromPort: -1, ToPort: -1, IpRanges });
  await allowIn(ec2, web, { ...tcp(9100), UserIdGroupPairs: [{ GroupId: app }] });
  await allowIn(ec2, app, { ...tcp(8080), UserIdGroupPairs: [{ GroupId: web }] });
  await allowIn(ec2, vpc.defaultGroup, { ...tcp(22), IpRanges });
  const rule = { RuleNumber: 90, Protocol: "6", RuleAction: "deny", Egress: false, CidrBlock: "0.0.0.0/0" };
  for (const NetworkAclId of [await vpc.acl("closed", back), vpc.defaultAcl]) {
    await ec2.createNetworkAclEntry({ NetworkAclId, ...rule, PortRange: { From: 23, To: 23 } });
  }
  await licenceInterface(ec2, back, app);
  await peer(ec2, ec2, vpc.id, (await startVpc(ec2, "office", "10.41.0.0/16")).id, "shop-office");
}

const stackFolder = (project: Project) => join("stacks", `${project.account.id}-us-east-1`);

/** The code without its import blocks, by file. */
function code(project: Project) {
  const files = readdirSync(join(project.dir, stackFolder(project))).filter((file) => file !== "imports.ts");
  const text = (file) => project.read(join(stackFolder(project), file)).replaceAll(project.account.id, "ACCOUNT");
  return Object.fromEntries(files.map((file) => [file, text(file)]));
}

beforeAll(async () => {
  [original, empty] = await Promise.all([startAccount(), startAccount()]);
  await build(original.client(EC2));
  const project = await importProject(original, services);
  before = { code: code(project), types: project.manifest().resources.map(({ type }) => type) };

  // As a user would: delete the imports, and point the provider's account guard at the new account.
  const guard = "constants.ts";
  rmSync(join(project.dir, stackFolder(project), "imports.ts"));
  writeFileSync(join(project.dir, guard), project.read(guard).replace(`"${original.id}"`, `"${empty.id}"`));
  await openProject(project.dir, empty).apply();
  after = await importProject(empty, services);
});

afterAll(() => Promise.all([original.close(), empty.close()]));

test("the code, applied to an empty account, builds one that imports as the same code", () => {
  expect(new Set(before.types).size).toBe(20);
  expect(after.code).toBe(0);
  expect(code(after)).toEqual(before.code);
});

test("a re-created interface has the same primary address", async () => {
  const Filters = [{ Name: "tag:Name", Values: ["licence-server"] }];
  const [eni] = (await empty.client(EC2).describeNetworkInterfaces({ Filters })).NetworkInterfaces;
  expect(eni.PrivateIpAddress).toBe(licenceAddresses[0]);
  expect(eni.PrivateIpAddresses.map(({ PrivateIpAddress }) => PrivateIpAddress)).toEqual(licenceAddresses);
});
