import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { EC2 } from "@aws-sdk/client-ec2";
import { IAM } from "@aws-sdk/client-iam";
import { S3 } from "@aws-sdk/client-s3";
import { SQS } from "@aws-sdk/client-sqs";
import { SSM } from "@aws-sdk/client-ssm";
import type { Account } from "../rig";
import type { OldResource } from "../support/terraformer";

export const plantedSecret = "correct-horse-battery-staple";

const named = (ResourceType: "vpc" | "subnet", Value: string) => [{ ResourceType, Tags: [{ Key: "Name", Value }] }];
const readOnly = "arn:aws:iam::aws:policy/ReadOnlyAccess";
const statement = (more: object) =>
  JSON.stringify({ Version: "2012-10-17", Statement: [{ Effect: "Allow", ...more }] });
const noPeers = { cidr_blocks: [], ipv6_cidr_blocks: [], prefix_list_ids: [], security_groups: [], self: false };

/** An account, and what terraformer's states said of it some time ago. */
export async function seed(account: Account) {
  const old: OldResource[] = [];
  const add = (service: string, type: string, name: string, attributes: object, region = "us-east-1") =>
    old.push({ service, region, type, name: `tfer--${name}`, attributes: { ...attributes } });
  const arn = (service: string, rest: string, region = "us-east-1") =>
    `arn:aws:${service}:${region}:${account.id}:${rest}`;

  const ec2 = account.client(EC2);
  const VpcId = (await ec2.createVpc({ CidrBlock: "10.0.0.0/16", TagSpecifications: named("vpc", "main") })).Vpc!
    .VpcId!;
  add("vpc", "aws_vpc", "main", { id: VpcId, arn: arn("ec2", `vpc/${VpcId}`), tags: { Name: "main" } });
  const subnet = { VpcId, CidrBlock: "10.0.1.0/24", TagSpecifications: named("subnet", "public") };
  const SubnetId = (await ec2.createSubnet(subnet)).Subnet!.SubnetId!;
  add("subnet", "aws_subnet", SubnetId, { id: SubnetId, vpc_id: VpcId, enable_lni_at_device_index: 0 });
  const GatewayId = (await ec2.createInternetGateway({})).InternetGateway!.InternetGatewayId!;
  await ec2.attachInternetGateway({ VpcId, InternetGatewayId: GatewayId });
  add("igw", "aws_internet_gateway", GatewayId, { id: GatewayId, vpc_id: VpcId });

  const inVpc = { Filters: [{ Name: "vpc-id", Values: [VpcId] }] };
  const mainTable = (await ec2.describeRouteTables(inVpc)).RouteTables![0]!.RouteTableId!;
  add("route_table", "aws_route_table", "main", { id: mainTable, vpc_id: VpcId, route: [] });
  add("route_table", "aws_main_route_table_association", "main", { id: "rtbassoc-0a1", route_table_id: mainTable });
  const RouteTableId = (await ec2.createRouteTable({ VpcId })).RouteTable!.RouteTableId!;
  await ec2.createRoute({ RouteTableId, DestinationCidrBlock: "0.0.0.0/0", GatewayId });
  const route = [{ cidr_block: "0.0.0.0/0", ipv6_cidr_block: "", gateway_id: GatewayId }];
  add("route_table", "aws_route_table", "public", { id: RouteTableId, vpc_id: VpcId, route });
  const { AssociationId: id } = await ec2.associateRouteTable({ RouteTableId, SubnetId });
  const association = { id, subnet_id: SubnetId, gateway_id: "", route_table_id: RouteTableId };
  add("route_table", "aws_route_table_association", SubnetId, association);

  const NetworkAclId = (await ec2.createNetworkAcl({ VpcId })).NetworkAcl!.NetworkAclId!;
  const entry = {
    NetworkAclId,
    RuleNumber: 100,
    Protocol: "-1",
    RuleAction: "allow",
    CidrBlock: "10.0.0.0/8",
  } as const;
  // The state holds only the inbound one.
  for (const Egress of [false, true]) await ec2.createNetworkAclEntry({ ...entry, Egress });
  add("nacl", "aws_network_acl", "inner", {
    id: NetworkAclId,
    ingress: [{ rule_no: 100, protocol: "-1" }],
    egress: [],
  });

  const group = async (GroupName: string) =>
    (await ec2.createSecurityGroup({ VpcId, GroupName, Description: "-" })).GroupId!;
  const allow = async (GroupId: string, port: number, peer: object) => {
    const IpPermissions = [{ IpProtocol: "tcp", FromPort: port, ToPort: port, ...peer }];
    const { SecurityGroupRules } = await ec2.authorizeSecurityGroupIngress({ GroupId, IpPermissions });
    return SecurityGroupRules!.map((rule) => rule.SecurityGroupRuleId!);
  };
  const [web, db] = [await group("web"), await group("db")];
  const ranges = ["10.1.0.0/16", "10.2.0.0/16"];
  const rules = {
    https: await allow(web, 443, { IpRanges: ranges.map((CidrIp) => ({ CidrIp })) }),
    postgres: (await allow(db, 5432, { UserIdGroupPairs: [{ GroupId: web }] }))[0]!,
    later: (await allow(web, 8080, { IpRanges: [{ CidrIp: "10.9.0.0/16" }] }))[0]!,
  };
  const tcp = (port: number, peers: object) => ({
    ...noPeers,
    protocol: "tcp",
    from_port: port,
    to_port: port,
    ...peers,
  });
  add("sg", "aws_security_group", "web", {
    id: web,
    vpc_id: VpcId,
    ingress: [tcp(443, { cidr_blocks: ranges }), tcp(22, { cidr_blocks: ["192.0.2.1/32"] })],
    egress: [{ ...noPeers, protocol: "-1", from_port: 0, to_port: 0, cidr_blocks: ["0.0.0.0/0"] }],
  });
  add("sg", "aws_security_group", "db", { id: db, vpc_id: VpcId });
  const legacy = { id: "sgrule-1", type: "ingress", security_group_id: db, source_security_group_id: web };
  add("sg", "aws_security_group_rule", "db_postgres", tcp(5432, legacy));

  const interfaces: string[] = [];
  for (const Description of ["appliance", "standby", "probe"]) {
    const id = (await ec2.createNetworkInterface({ SubnetId, Description, Groups: [web] })).NetworkInterface!
      .NetworkInterfaceId!;
    interfaces.push(id);
    add("eni", "aws_network_interface", Description, { id, interface_type: "interface", subnet_id: SubnetId });
  }
  const { AllocationId } = await ec2.allocateAddress({ Domain: "vpc" });
  const nat = (await ec2.createNatGateway({ SubnetId, AllocationId })).NatGateway!;
  const natInterface = nat.NatGatewayAddresses![0]!.NetworkInterfaceId!;
  add("eni", "aws_network_interface", "nat", { id: natInterface, interface_type: "nat_gateway" });

  const Bucket = `assets-${account.id}`;
  const s3 = account.client(S3);
  await s3.createBucket({ Bucket });
  await s3.putBucketVersioning({ Bucket, VersioningConfiguration: { Status: "Enabled" } });
  const Policy = statement({
    Principal: { AWS: `arn:aws:iam::${account.id}:root` },
    Action: "s3:GetObject",
    Resource: `arn:aws:s3:::${Bucket}/*`,
  });
  await s3.putBucketPolicy({ Bucket, Policy });
  await s3.putBucketOwnershipControls({ Bucket, OwnershipControls: { Rules: [{ ObjectOwnership: "ObjectWriter" }] } });
  add("s3", "aws_s3_bucket", "assets", {
    id: Bucket,
    arn: `arn:aws:s3:::${Bucket}`,
    region: "us-east-1",
    versioning: [{ enabled: true, mfa_delete: false }],
    request_payer: "BucketOwner",
    website: [],
  });
  add("s3", "aws_s3_bucket_policy", "assets", { id: Bucket, bucket: Bucket, policy: Policy });

  const iam = account.client(IAM);
  const trust = statement({ Principal: { Service: "ec2.amazonaws.com" }, Action: "sts:AssumeRole" });
  await iam.createRole({ RoleName: "deploy", AssumeRolePolicyDocument: trust });
  await iam.attachRolePolicy({ RoleName: "deploy", PolicyArn: readOnly });
  const PolicyDocument = statement({ Action: "sqs:SendMessage", Resource: "*" });
  await iam.putRolePolicy({ RoleName: "deploy", PolicyName: "007", PolicyDocument });
  // With `-r '*'`, terraformer repeats what is global in every region.
  for (const region of ["us-east-1", "eu-west-1"]) {
    const role = { id: "deploy", arn: arn("iam", "role/deploy", ""), inline_policy: [{ name: "007" }] };
    add("iam", "aws_iam_role", "deploy", role, region);
    const attachment = { id: "deploy-20240101000000000000000001", role: "deploy", policy_arn: readOnly };
    add("iam", "aws_iam_role_policy_attachment", "deploy_read", attachment, region);
  }

  const queue = (name: string) => ({ id: `https://queue.amazonaws.com/${account.id}/${name}`, arn: arn("sqs", name) });
  for (const QueueName of ["orders", "later"]) await account.client(SQS).createQueue({ QueueName });
  add("sqs", "aws_sqs_queue", "orders", queue("orders"));
  add("sqs", "aws_sqs_queue", "deleted", queue("deleted"));
  await account.client(SSM).putParameter({ Name: "/db/password", Type: "SecureString", Value: plantedSecret });
  add("ssm", "aws_ssm_parameter", "-002F-db-002F-password", { id: "/db/password", value: plantedSecret });

  // Both regions have this name, and the state shows no ARN.
  for (const region of ["us-east-1", "eu-west-1"]) {
    await account.client(CloudWatchLogs, region).createLogGroup({ logGroupName: "/app" });
  }
  add("logs", "aws_cloudwatch_log_group", "-002F-app", { id: "/app" }, "eu-west-1");

  add("alb", "aws_lb_target_group_attachment", "target", { id: "target-1" });
  add("opsworks", "aws_opsworks_stack", "legacy", { id: "0c7d" });
  add("sqs", "random_string", "token", { id: plantedSecret, result: plantedSecret });
  return { old, VpcId, SubnetId, GatewayId, RouteTableId, NetworkAclId, web, db, rules, interfaces, Bucket, readOnly };
}
