import { CloudFormation } from "@aws-sdk/client-cloudformation";
import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { EC2, type ResourceType } from "@aws-sdk/client-ec2";
import { IAM } from "@aws-sdk/client-iam";
import { SNS } from "@aws-sdk/client-sns";
import { SQS } from "@aws-sdk/client-sqs";
import { stack } from "../../generators/cloudformation/list-cloudformation";
import {
  edit,
  expectCleanImport,
  importProject,
  list,
  runCli,
  startAccount,
  tempFolder,
  type Account,
  type Call,
  type Project,
  type Tree,
} from "../rig";

const STRANGER = "210987654321";
let account: Account;
let undos: (() => void)[] = [];
beforeAll(async () => void (account = await startAccount()));
afterEach(() => {
  for (const undo of undos) undo();
  undos = [];
});
afterAll(() => account.close());

/** The owner that the ledger gives an object, "the user" if it is imported, or else the ledger's code. */
function fateIn(project: Project) {
  const { resources, ledger } = project.manifest();
  return (id: string) => {
    const entry = ledger.find((one) => one.id === id);
    return resources.some(({ importId }) => importId === id) ? "the user" : (entry?.owner ?? entry?.code);
  };
}

const role = (RoleName: string) => account.client(IAM).createRole({ RoleName, AssumeRolePolicyDocument: trust });
const trust = JSON.stringify({
  Version: "2012-10-17",
  Statement: [{ Effect: "Allow", Principal: { Service: "ec2.amazonaws.com" }, Action: "sts:AssumeRole" }],
});
const pairs = (tags: Record<string, string>) => Object.entries(tags).map(([Key, Value]) => ({ Key, Value }));
const tagged = (ResourceType: ResourceType, tags: Record<string, string>) => [{ ResourceType, Tags: pairs(tags) }];

test("what a company's services and controllers make is theirs, and each near miss is the user's", async () => {
  const [ec2, iam] = [account.client(EC2), account.client(IAM)];
  const VpcId = (await ec2.createVpc({ CidrBlock: "10.1.0.0/16" })).Vpc!.VpcId;
  let n = 0;
  const make = {
    role: async (name: string) => (await role(name), name),
    policy: async (PolicyName: string) => {
      const PolicyDocument = JSON.stringify({
        Version: "2012-10-17",
        Statement: [{ Effect: "Allow", Action: "s3:Get*", Resource: "*" }],
      });
      return (await iam.createPolicy({ PolicyName, Path: "/service-role/", PolicyDocument })).Policy!.Arn;
    },
    logs: async (logGroupName: string) => (
      await account.client(CloudWatchLogs).createLogGroup({ logGroupName }),
      logGroupName
    ),
    topic: async (Name: string) => (await account.client(SNS).createTopic({ Name })).TopicArn,
    group: async (GroupName: string) => (await ec2.createSecurityGroup({ VpcId, GroupName, Description: "a" })).GroupId,
    subnet: async (tags: Tree) =>
      (await ec2.createSubnet({ VpcId, CidrBlock: `10.1.${n++}.0/24`, TagSpecifications: tagged("subnet", tags) }))
        .Subnet!.SubnetId,
    template: async (tags: Tree) => {
      const input = {
        LaunchTemplateName: `template-${n++}`,
        LaunchTemplateData: { InstanceType: "t3.micro" as const },
      };
      return (await ec2.createLaunchTemplate({ ...input, TagSpecifications: tagged("launch-template", tags) }))
        .LaunchTemplate!.LaunchTemplateId;
    },
    instance: async (tags: Tree) => {
      const launch = { ImageId: "ami-12c6146b", MinCount: 1, MaxCount: 1, TagSpecifications: tagged("instance", tags) };
      return (await ec2.runInstances(launch)).Instances![0]!.InstanceId;
    },
    oidc: async (tags: Tree) =>
      (
        await iam.createOpenIDConnectProvider({
          Url: `https://id${n++}.example.com`,
          ThumbprintList: ["a".repeat(40)],
          ClientIDList: ["a"],
          Tags: pairs(tags),
        })
      ).OpenIDConnectProviderArn,
  };
  const [hex, uuid] = ["0123456789abcdef".repeat(2), "01234567-89ab-cdef-0123-456789abcdef"];
  const capi = "sigs.k8s.io/cluster-api-provider-aws/cluster/x";
  const kops = (name: string, value: string) => ({ KubernetesCluster: name, [`kubernetes.io/cluster/${name}`]: value });
  // Each row is an owner, the kind of object, its mark, and near misses.
  const cases: [string, keyof typeof make, ...Tree[]][] = [
    ["Control Tower", "role", "AWSControlTowerExecution", "AWSControlTowerBlueprintAccess"],
    ["Control Tower", "role", "aws-controltower-ConfigRecorderRole", "my-aws-controltower-role"],
    ["Control Tower", "policy", "AWSControlTowerAdminPolicy", "ControlTowerReaders"],
    ["Control Tower", "logs", "/aws/lambda/aws-controltower-NotificationForwarder", "/aws/lambda/controltower-hook"],
    ["Control Tower", "topic", "aws-controltower-SecurityNotifications", "aws-controltowers"],
    ["AWS Organizations", "role", "OrganizationAccountAccessRole", "OrganizationAccountAccessRoleReadOnly"],
    [
      "CloudFormation StackSets",
      "role",
      `stacksets-exec-${hex}`,
      "stacksets-exec-ours",
      "AWSCloudFormationStackSetExecutionRole",
    ],
    ["Systems Manager Quick Setup", "role", "AWS-QuickSetup-StackSet-Local-ExecutionRole", "QuickSetup-admin"],
    ["Kubernetes", "group", `k8s-elb-a${hex.slice(1)}`, "k8s-elb-ingress"],
    ["WorkSpaces", "group", "d-926720fc18_workspacesMembers", "extra_workspacesMembers"],
    ["Directory Service", "group", "d-926720fc18_controllers", "domain_controllers"],
    ["EKS", "group", `eks-remoteAccess-${uuid}`, "eks-remoteAccess-office"],
    [
      "Firewall Manager",
      "group",
      `FMManagedSecurityGroup${uuid}-sg-03f983933483da9ca`,
      "FMManagedSecurityGroupPrimary",
    ],
    ["CloudFront", "group", "CloudFront-VPCOrigins-Service-SG", "CloudFront-VPCOrigins"],
    ["SageMaker", "group", "security-group-for-inbound-nfs-d-ujcvqjdoyu70", "security-group-for-inbound-nfs"],
    [
      "AWS Controllers for Kubernetes",
      "subnet",
      { "services.k8s.aws/controller-version": "ec2-1" },
      { "kubernetes.io/cluster/x": "shared" },
    ],
    ["AWS Controllers for Kubernetes", "subnet", { "eks:controller-version": "ec2-1" }, { "eks:cluster-name": "x" }],
    ["Crossplane", "subnet", { "crossplane-kind": "subnet.ec2.aws.upbound.io" }, { "crossplane-kinds": "none" }],
    ["Cluster API", "subnet", { [capi]: "owned" }, { [capi]: "shared" }],
    ["kOps", "subnet", kops("x.k8s.local", "owned"), kops("x.k8s.local", "shared"), kops("x", "owned")],
    ["kOps", "template", { "kops.k8s.io/instancegroup": "nodes" }, { "k8s.io/role/node": "1" }],
    ["Karpenter", "template", { "karpenter.k8s.aws/ec2nodeclass": "x" }, { "karpenter.sh/discovery": "x" }],
    ["Firewall Manager", "subnet", { FMManaged: "true" }, { FMManaged: "false" }],
    ["Elastic Disaster Recovery", "template", { AWSElasticDisasterRecoveryManaged: "drs.amazonaws.com" }],
    [
      "Elastic Disaster Recovery",
      "instance",
      {
        AWSElasticDisasterRecoveryManaged: "drs.amazonaws.com",
        Name: "AWS Elastic Disaster Recovery Replication Server",
      },
      { AWSElasticDisasterRecoveryManaged: "drs.amazonaws.com", Name: "payroll" },
    ],
    [
      "Application Migration Service",
      "instance",
      {
        AWSApplicationMigrationServiceManaged: "mgn.amazonaws.com",
        Name: "AWS Application Migration Service Conversion Server",
      },
      { AWSApplicationMigrationServiceManaged: "mgn.amazonaws.com" },
    ],
    [
      "Image Builder",
      "instance",
      { Ec2ImageBuilderArn: "a", Name: "Build instance for web" },
      { Ec2ImageBuilderArn: "a", Name: "web" },
    ],
    ["eksctl", "oidc", { "alpha.eksctl.io/eksctl-version": "0.200.0" }, { "alpha.eksctl.io/cluster-name": "x" }],
    [
      "the user",
      "subnet",
      { "alpha.eksctl.io/eksctl-version": "0.200.0" },
      { AWSElasticDisasterRecoveryManaged: "true" },
    ],
  ];
  const expected = [];
  for (const [owner, kind, ...marks] of cases) {
    for (const [index, mark] of marks.entries())
      expected.push({ mark, id: (await make[kind](mark))!, fate: index === 0 ? owner : "the user" });
  }
  await iam.putRolePolicy({
    RoleName: "AWSControlTowerExecution",
    PolicyName: "all",
    PolicyDocument: JSON.stringify({
      Version: "2012-10-17",
      Statement: [{ Effect: "Allow", Action: "*", Resource: "*" }],
    }),
  });
  expected.push({ mark: "a child", id: "AWSControlTowerExecution:all", fate: "Control Tower" });

  const project = await importProject(account, [
    "--types",
    "full",
    "-r",
    "iam,logs,sns,sg,subnet,aws_launch_template,aws_instance",
  ]);
  const fateOf = fateIn(project);
  expect(expected.map((one) => ({ ...one, fate: fateOf(one.id) }))).toEqual(expected);
  expect(project.code).toBe(0);
});

test("Landing Zone Accelerator's stacks are its own", async () => {
  const ownerOf = (StackName: string) => stack.owner!({ StackName }, undefined as Tree);
  expect(await ownerOf("AWSAccelerator-NetworkVpcStack-111122223333-us-east-1")).toMatchObject({
    owner: "Landing Zone Accelerator",
  });
  expect(await ownerOf("AWSAccelerator-InstallerStack")).toBeUndefined();
});

test.each(["ListStacks", "ListStackResources"])("with %s denied, nothing of a stack's is imported", async (action) => {
  const [ours, theirs] = [`ours-${action}`, `theirs-${action}`];
  await role(ours);
  const Resources = {
    Role: { Type: "AWS::IAM::Role", Properties: { RoleName: theirs, AssumeRolePolicyDocument: JSON.parse(trust) } },
  };
  await account.client(CloudFormation).createStack({ StackName: action, TemplateBody: JSON.stringify({ Resources }) });
  const { Vpc } = await account.client(EC2).createVpc({ CidrBlock: "10.2.0.0/16" });
  undos.push(account.deny(`cloudformation:${action}`));

  const project = await importProject(account, ["-r", "aws_iam_role,aws_vpc"]);
  expect([project.code, ...[theirs, ours, Vpc!.VpcId!].map(fateIn(project))]).toEqual([
    3,
    "denied",
    "denied",
    "the user",
  ]);
  await project.reimport(["-r", "aws_iam_role", "--id", `aws_iam_role=${ours}`]);
  expect([theirs, ours].map(fateIn(project))).toEqual(["denied", "the user"]);
});

test("a participant imports its own objects in a shared subnet and on a shared gateway, and they plan clean", async () => {
  const region = "eu-west-1";
  const ec2 = account.client(EC2, region);
  const VpcId = (await ec2.createVpc({ CidrBlock: "10.3.0.0/16" })).Vpc!.VpcId!;
  const SubnetId = (await ec2.createSubnet({ VpcId, CidrBlock: "10.3.0.0/24" })).Subnet!.SubnetId!;
  const RouteTableId = (await ec2.createRouteTable({ VpcId })).RouteTable!.RouteTableId!;
  await ec2.associateRouteTable({ RouteTableId, SubnetId });
  const gateway = (await ec2.createTransitGateway({})).TransitGateway!.TransitGatewayId!;
  await ec2.createRoute({ RouteTableId, DestinationCidrBlock: "10.0.0.0/8", TransitGatewayId: gateway });
  const group = (await ec2.createSecurityGroup({ VpcId, GroupName: "app", Description: "a" })).GroupId!;
  const eni = (await ec2.createNetworkInterface({ SubnetId, Groups: [group] })).NetworkInterface!.NetworkInterfaceId!;
  const ownVpc = (await ec2.createVpc({ CidrBlock: "10.4.0.0/16" })).Vpc!.VpcId!;
  const ownSubnet = (await ec2.createSubnet({ VpcId: ownVpc, CidrBlock: "10.4.0.0/24" })).Subnet!.SubnetId!;
  const attachment = (
    await ec2.createTransitGatewayVpcAttachment({ TransitGatewayId: gateway, VpcId: ownVpc, SubnetIds: [ownSubnet] })
  ).TransitGatewayVpcAttachment!.TransitGatewayAttachmentId!;

  const sets = ["vpcSet", "subnetSet", "routeTableSet", "networkAclSet", "transitGatewaySet"];
  const asShared = edit((body) => {
    for (const item of sets.flatMap((set) => (body[set] ? list(body, set, "item") : []))) {
      if (item.vpcId === VpcId || item.transitGatewayId === gateway) item.ownerId = STRANGER;
    }
    const tables = body.routeTableSet ? list(body, "routeTableSet", "item") : [];
    tables.splice(
      0,
      Infinity,
      ...tables.filter((table) => table.vpcId !== VpcId || table.routeTableId === RouteTableId),
    );
  });
  // A participant sees neither the gateway's tables, nor the VPC's default group and main table.
  const hidden = /^(SearchTransitGatewayRoutes|GetTransitGateway)/;
  const withoutDefault = edit((body) => {
    const groups = list(body, "securityGroupInfo", "item");
    groups.splice(0, Infinity, ...groups.filter(({ vpcId, groupName }) => vpcId !== VpcId || groupName !== "default"));
  });
  undos.push(
    account.intercept((call, next) => {
      if (hidden.test(call.action)) return call.fail("InvalidRouteTableID.NotFound");
      if (call.action === "DescribeTransitGatewayRouteTables") return call.answer();
      return (call.action === "DescribeSecurityGroups" ? withoutDefault : asShared)(call, next);
    }),
  );
  account.requests.length = 0;
  const types = "vpc,subnet,route_table,nacl,sg,eni,transit_gateway";
  const project = await importProject(account, ["--types", "full", "--regions", region, "-r", types]);
  expect(account.requests.filter(({ action }) => hidden.test(action))).toEqual([]);
  const fateOf = fateIn(project);
  const theirs = [VpcId, SubnetId, RouteTableId, `${RouteTableId}_10.0.0.0/8`, `${SubnetId}/${RouteTableId}`, gateway];
  expect(theirs.map(fateOf)).toEqual(theirs.map(() => `account ${STRANGER}`));
  const plan = await expectCleanImport(project);
  expect(plan.planned("aws_security_group", group).vpc_id).toBe(VpcId);
  expect(plan.planned("aws_network_interface", eni)).toMatchObject({ subnet_id: SubnetId, security_groups: [group] });
  expect(plan.planned("aws_ec2_transit_gateway_vpc_attachment", attachment)).toMatchObject({
    transit_gateway_id: gateway,
    vpc_id: ownVpc,
  });
});

describe("opt-in regions", () => {
  const [enabled, disabled] = ["af-south-1", "ap-east-1"];
  const refuseDisabled = (call: Call) =>
    call.region === disabled ? call.fail("InvalidClientTokenId", undefined, 403) : undefined;
  const regionsOf = (project: Project) => project.manifest().resources.map(({ region }) => region);
  const assuming = () => ["-r", "aws_sqs_queue", "--assume-role", `arn:aws:iam::${account.id}:role/reader`];
  beforeAll(() => account.client(SQS, enabled).createQueue({ QueueName: "orders" }));

  test("a role is assumed in a region that answers, although the first one named is not enabled", async () => {
    undos.push(account.intercept(refuseDisabled));
    const project = await importProject(account, [...assuming(), "--regions", `${disabled},${enabled}`]);
    expect([project.code, regionsOf(project)]).toEqual([3, [enabled]]);
    expect(project.manifest().ledger).toMatchObject([
      { region: disabled, reason: expect.stringContaining("not enabled") },
    ]);
  });

  test("--regions all takes one that is enabled, and never calls one that is not", async () => {
    const regions = { "us-east-1": "opt-in-not-required", [enabled]: "opted-in", [disabled]: "not-opted-in" };
    const listRegions = (call: Call) => {
      const item = Object.entries(regions)
        .map(([regionName, optInStatus]) => ({ regionName, optInStatus }))
        .filter(({ optInStatus }) => call.params.AllRegions === "true" || optInStatus !== "not-opted-in");
      return call.answer({ regionInfo: { item } });
    };
    undos.push(account.intercept((call) => (call.action === "DescribeRegions" ? listRegions : refuseDisabled)(call)));
    const project = await importProject(account, ["-r", "aws_sqs_queue", "--regions", "all"]);
    expect([project.code, regionsOf(project), project.manifest().ledger]).toEqual([0, [enabled], []]);
  });

  test("alone, one that is not enabled is named, and so are the tokens that it refuses", async () => {
    undos.push(account.intercept(refuseDisabled));
    const { code, stderr } = await runCli(["import", "--out", tempFolder(), "-r", "sqs", "--regions", disabled], {
      account,
    });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/ap-east-1 is an opt-in region.*global endpoint/s)]);
  });
});
