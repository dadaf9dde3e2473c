import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { AutoScaling } from "@aws-sdk/client-auto-scaling";
import { CloudFormation } from "@aws-sdk/client-cloudformation";
import { EC2 } from "@aws-sdk/client-ec2";
import { ElasticLoadBalancingV2 } from "@aws-sdk/client-elastic-load-balancing-v2";
import { EventBridge } from "@aws-sdk/client-eventbridge";
import { IAM } from "@aws-sdk/client-iam";
import { ResourceGroups } from "@aws-sdk/client-resource-groups";
import { Route53 } from "@aws-sdk/client-route-53";
import { S3 } from "@aws-sdk/client-s3";
import { SecretsManager } from "@aws-sdk/client-secrets-manager";
import { SNS } from "@aws-sdk/client-sns";
import { SQS } from "@aws-sdk/client-sqs";
import { iamPolicy } from "../../src/commands/iam-policy";
import { type Account, expectCleanImport, importProject, type Project, startAccount } from "../rig";
import { sampleText } from "./support";

let account: Account;
beforeEach(async () => void (account = await startAccount()));
afterEach(() => account.close());

const queue = (QueueName: string, more = {}) => ({ Type: "AWS::SQS::Queue", Properties: { QueueName }, ...more });
const queueUrl = (name: string) => `https://sqs.us-east-1.amazonaws.com/${account.id}/${name}`;
const addresses = (project: Project) => project.manifest().resources.map(({ type, address }) => `${type}.${address}`);
const ledger = (project: Project) =>
  project.manifest().ledger.map(({ id, status, owner, reason }) => [id.split("/").at(-1), status, owner, reason]);

function deploy(StackName: string, Resources: object) {
  return account
    .client(CloudFormation)
    .createStack({ StackName, TemplateBody: JSON.stringify({ Resources }, null, 2) });
}

describe("ownership", () => {
  test("an account with no stacks costs one request", async () => {
    await importProject(account, ["--resources", "sqs"]);
    expect(account.requests.filter(({ service }) => service === "cloudformation").map(({ action }) => action)).toEqual([
      "ListStacks",
    ]);
  });

  test("a stack's records in the user's zone and its policy on the user's role are skipped", async () => {
    const route53 = account.client(Route53);
    const zone = await route53.createHostedZone({ Name: "example.com", CallerReference: "a" });
    const HostedZoneId = zone.HostedZone!.Id!.split("/").at(-1)!;
    const RecordSets = ["grouped", "mine"].map((name) => ({
      Name: `${name}.example.com.`,
      Type: "A" as const,
      TTL: 60,
      ResourceRecords: [{ Value: "192.0.2.1" }],
    }));
    await route53.changeResourceRecordSets({
      HostedZoneId,
      ChangeBatch: { Changes: RecordSets.map((ResourceRecordSet) => ({ Action: "CREATE", ResourceRecordSet })) },
    });
    const policy = JSON.stringify({
      Version: "2012-10-17",
      Statement: [{ Effect: "Allow", Action: "s3:ListBucket", Resource: "*" }],
    });
    await account.client(IAM).createRole({ RoleName: "shared", AssumeRolePolicyDocument: policy });
    for (const PolicyName of ["added", "own"])
      await account.client(IAM).putRolePolicy({ RoleName: "shared", PolicyName, PolicyDocument: policy });

    const Resources = {
      Records: {
        Type: "AWS::Route53::RecordSetGroup",
        Properties: { HostedZoneId, RecordSets: [RecordSets[0], { Name: { Ref: "Other" }, Type: "A" }] },
      },
      Added: { Type: "AWS::IAM::Policy", Properties: { PolicyName: "added", Roles: ["shared", { Ref: "Other" }] } },
    };
    await deploy("app", { Jobs: queue("jobs") });
    const member = Object.entries(Resources).map(([LogicalResourceId, { Type }]) => ({
      LogicalResourceId,
      ResourceType: Type,
      PhysicalResourceId: "app-OPAQUE",
      ResourceStatus: "CREATE_COMPLETE",
    }));
    account.intercept((call) => {
      if (call.action === "ListStackResources") return call.answer({ StackResourceSummaries: { member } });
      if (call.action === "GetTemplate") return call.answer({ TemplateBody: JSON.stringify({ Resources }) });
    });

    const project = await importProject(account, ["--resources", "aws_iam_role_policy,aws_route53_record"]);
    expect(project.manifest().resources.map(({ importId }) => importId)).toEqual([
      "shared:own",
      `${HostedZoneId}_mine.example.com_A`,
    ]);
    expect(ledger(project).filter(([, , owner]) => owner === "CloudFormation stack app")).toHaveLength(2);
  });

  test("a policy that a stack puts on the user's queue, topic or secret is left to that stack", async () => {
    const Statement = [{ Effect: "Allow", Principal: { AWS: "111122223333" }, Action: "*", Resource: "*" }];
    const Policy = JSON.stringify({ Version: "2012-10-17", Statement });
    const queue = async (QueueName: string) =>
      (await account.client(SQS).createQueue({ QueueName, Attributes: { Policy } })).QueueUrl!;
    const [shared, own] = [await queue("shared"), await queue("own")];
    const topic = (await account.client(SNS).createTopic({ Name: "shared" })).TopicArn!;
    await account.client(SNS).setTopicAttributes({ TopicArn: topic, AttributeName: "Policy", AttributeValue: Policy });
    const secret = (await account.client(SecretsManager).createSecret({ Name: "shared" })).ARN!;
    await account.client(SecretsManager).putResourcePolicy({ SecretId: secret, ResourcePolicy: Policy });
    const template = `
Parameters:
  Queue: { Type: String }
Resources:
  OnQueue: { Type: AWS::SQS::QueuePolicy, Properties: { Queues: [!Ref Queue] } }
  OnTopic: { Type: AWS::SNS::TopicInlinePolicy, Properties: { TopicArn: "${topic}" } }
  OnSecret: { Type: AWS::SecretsManager::ResourcePolicy, Properties: { SecretId: shared } }
`;
    const members = {
      OnQueue: ["AWS::SQS::QueuePolicy", "shop-OnQueue-1A2B3C"],
      OnTopic: ["AWS::SNS::TopicInlinePolicy", topic],
      OnSecret: ["AWS::SecretsManager::ResourcePolicy", secret],
    } as const;
    answerAsStack(template, members, { Queue: shared });

    const theirs = Object.entries({ aws_sqs_queue: shared, aws_sns_topic: topic, aws_secretsmanager_secret: secret });
    const ids = [...theirs, ["aws_sqs_queue", own]].flatMap((pair) => ["--id", pair.join("=")]);
    const project = await importProject(account, ids);
    await expectCleanImport(project);
    for (const [type, id] of theirs) {
      expect(project.config(type, id)).toMatchObject({
        lifecycle: { ignore_changes: expect.arrayContaining(["policy"]) },
      });
      expect(project.config(type, id)).not.toHaveProperty("policy");
    }
    expect(project.source()).toContain("CloudFormation stack shop sets it");
    expect(JSON.parse(project.config("aws_sqs_queue", own).policy as string)).toEqual(JSON.parse(Policy));
  });

  test("what a stack adds to the user's objects through its parameters is skipped, and is adopted with it", async () => {
    const [iam, ec2] = [account.client(IAM), account.client(EC2)];
    const PolicyDocument = JSON.stringify({
      Version: "2012-10-17",
      Statement: [{ Effect: "Allow", Action: "s3:ListBucket", Resource: "*" }],
    });
    const PolicyArn = (await iam.createPolicy({ PolicyName: "list", PolicyDocument })).Policy!.Arn!;
    for (const RoleName of ["web", "jobs", "mine"]) {
      await iam.createRole({ RoleName, AssumeRolePolicyDocument: PolicyDocument });
      await iam.attachRolePolicy({ RoleName, PolicyArn });
    }
    const VpcId = (await ec2.createVpc({ CidrBlock: "10.8.0.0/16" })).Vpc!.VpcId!;
    const RouteTableId = (await ec2.createRouteTable({ VpcId })).RouteTable!.RouteTableId!;
    const associated = async (CidrBlock: string) => {
      const SubnetId = (await ec2.createSubnet({ VpcId, CidrBlock })).Subnet!.SubnetId!;
      return [SubnetId, (await ec2.associateRouteTable({ SubnetId, RouteTableId })).AssociationId!] as const;
    };
    const [[theirs, association], [mine]] = [await associated("10.8.1.0/24"), await associated("10.8.2.0/24")];

    const events = account.client(EventBridge);
    await events.createEventBus({ Name: "orders" });
    for (const StatementId of ["One", "Two"])
      await events.putPermission({
        EventBusName: "orders",
        StatementId,
        Action: "events:PutEvents",
        Principal: "111122223333",
      });

    const template = `
Parameters:
  Roles: { Type: CommaDelimitedList }
  Table: { Type: String }
Resources:
  List:
    Type: AWS::IAM::ManagedPolicy
    Properties: { Roles: !Ref Roles, Users: [!ImportValue mine] }
  One:
    Type: AWS::Events::EventBusPolicy
  Two:
    Type: AWS::Events::EventBusPolicy
  Servers:
    Type: AWS::EC2::Subnet
  Routed:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: { SubnetId: !Ref Servers, RouteTableId: !Sub "\${Table}" }
`;
    const members = {
      List: ["AWS::IAM::ManagedPolicy", PolicyArn],
      One: ["AWS::Events::EventBusPolicy", "orders|One"],
      Two: ["AWS::Events::EventBusPolicy", "orders|Two"],
      Servers: ["AWS::EC2::Subnet", theirs],
      Routed: ["AWS::EC2::SubnetRouteTableAssociation", association],
    } as const;
    answerAsStack(template, members, { Roles: "web, jobs", Table: RouteTableId });

    const ids = (project: Project) => project.manifest().resources.map(({ importId }) => importId);
    const types = "aws_iam_role_policy_attachment,aws_route_table_association";
    const plain = await importProject(account, ["--resources", types]);
    expect(ids(plain).sort()).toEqual([`mine/${PolicyArn}`, `${mine}/${RouteTableId}`]);

    const adopted = await importProject(account, ["--cloudformation-stack", "shop"]);
    const held = ["orders", PolicyArn, `web/${PolicyArn}`, `jobs/${PolicyArn}`, theirs, `${theirs}/${RouteTableId}`];
    expect([adopted.code, ids(adopted).sort()]).toEqual([0, held.sort()]);
  });

  test("a live stack's resources are skipped, and those that a deleted one retained are not", async () => {
    const { HostedZone } = await account
      .client(Route53)
      .createHostedZone({ Name: "example.com", CallerReference: "a" });
    const HostedZoneId = HostedZone!.Id!.split("/").at(-1)!;
    const text = { Name: "www.example.com", Type: "TXT" as const, TTL: 60, ResourceRecords: [{ Value: '"mine"' }] };
    await account.client(Route53).changeResourceRecordSets({
      HostedZoneId,
      ChangeBatch: { Changes: [{ Action: "CREATE", ResourceRecordSet: text }] },
    });
    const trust = {
      Statement: [{ Effect: "Allow", Principal: { Service: "ec2.amazonaws.com" }, Action: "sts:AssumeRole" }],
    };
    const allow = { Version: "2012-10-17", Statement: [{ Effect: "Allow", Action: "s3:ListBucket", Resource: "*" }] };
    await deploy("app", {
      Jobs: queue("jobs"),
      Worker: {
        Type: "AWS::IAM::Role",
        Properties: {
          RoleName: "worker",
          AssumeRolePolicyDocument: JSON.stringify(trust),
          Policies: [{ PolicyName: "list", PolicyDocument: JSON.stringify(allow) }],
        },
      },
      Www: {
        Type: "AWS::Route53::RecordSet",
        Properties: { HostedZoneId, Name: "www.example.com", Type: "A", TTL: "60", ResourceRecords: ["192.0.2.1"] },
      },
    });
    // The same id, of another type.
    await account.client(IAM).createUser({ UserName: "worker" });
    const old = await deploy("old", { Kept: queue("kept", { DeletionPolicy: "Retain" }) });
    await account
      .client(SQS)
      .tagQueue({ QueueUrl: queueUrl("kept"), Tags: { "aws:cloudformation:stack-id": old.StackId! } });
    await account.client(CloudFormation).deleteStack({ StackName: "old" });

    const project = await importProject(account, ["--resources", "sqs,iam,route53"]);
    expect(
      project
        .manifest()
        .resources.map(({ importId }) => importId)
        .sort(),
    ).toEqual([HostedZoneId, `${HostedZoneId}_www.example.com_TXT`, queueUrl("kept"), "worker"].sort());
    expect(
      ledger(project)
        .filter(([, , owner]) => owner === "CloudFormation stack app")
        .map(([id, , , reason]) => [id, reason])
        .sort(),
    ).toEqual(
      [
        [`${HostedZoneId}_www.example.com_A`, "the stack lists it as Www"],
        ["jobs", "the stack lists it as Jobs"],
        ["worker", "the stack lists it as Worker"],
        ["worker:list", "it belongs to aws_iam_role worker"],
      ].sort(),
    );

    account.deny("cloudformation:ListStacks");
    const denied = await importProject(account, ["--resources", "sqs"]);
    expect(denied.code).toBe(3);
    expect(ledger(denied)).toContainEqual([
      "kept",
      "skipped",
      "CloudFormation stack old",
      expect.stringContaining("could not be listed"),
    ]);
  });
});

/** The emulator's CloudFormation lacks these types or their properties, so this builds what the template says. */
async function deployScaling(template: string, more: Record<string, [string, string]> = {}) {
  const ec2 = account.client(EC2);
  const VpcId = (await ec2.createVpc({ CidrBlock: "10.8.0.0/16" })).Vpc!.VpcId!;
  const subnet = (await ec2.createSubnet({ VpcId, CidrBlock: "10.8.1.0/24" })).Subnet!.SubnetId!;
  const targets = async (Name: string, Port: number) =>
    (await account.client(ElasticLoadBalancingV2).createTargetGroup({ Name, Port, Protocol: "HTTP", VpcId }))
      .TargetGroups![0]!.TargetGroupArn!;
  const [web, admin] = [await targets("shop-web", 80), await targets("shop-admin", 8080)];
  const LaunchTemplateData = { ImageId: "ami-12c6146b", InstanceType: "m5.large" as const };
  const LaunchTemplateId = (await ec2.createLaunchTemplate({ LaunchTemplateName: "shop-web", LaunchTemplateData }))
    .LaunchTemplate!.LaunchTemplateId!;
  await account.client(AutoScaling).createAutoScalingGroup({
    AutoScalingGroupName: "shop-web",
    MinSize: 0,
    MaxSize: 2,
    VPCZoneIdentifier: subnet,
    LaunchTemplate: { LaunchTemplateId, Version: "1" },
    TargetGroupARNs: [web, admin],
    HealthCheckType: "EC2",
    TerminationPolicies: ["OldestLaunchTemplate", "OldestInstance"],
  });
  const Query = JSON.stringify({
    ResourceTypeFilters: ["AWS::AllSupported"],
    TagFilters: [{ Key: "Environment", Values: ["prod"] }],
  });
  await account
    .client(ResourceGroups)
    .createGroup({ Name: "shop-all", ResourceQuery: { Type: "TAG_FILTERS_1_0", Query }, Tags: { Tier: "critical" } });

  answerAsStack(template, {
    Network: ["AWS::EC2::VPC", VpcId],
    Servers: ["AWS::EC2::Subnet", subnet],
    WebTargets: ["AWS::ElasticLoadBalancingV2::TargetGroup", web],
    AdminTargets: ["AWS::ElasticLoadBalancingV2::TargetGroup", admin],
    WebTemplate: ["AWS::EC2::LaunchTemplate", LaunchTemplateId],
    WebGroup: ["AWS::AutoScaling::AutoScalingGroup", "shop-web"],
    Everything: ["AWS::ResourceGroups::Group", "shop-all"],
    ...more,
  });
}

/** Has CloudFormation say that the stack `shop` holds these objects. */
function answerAsStack(
  template: string,
  resources: Record<string, readonly [type: string, physicalId: string]>,
  parameters: Record<string, string> = {},
) {
  const member = Object.entries(parameters).map(([ParameterKey, ParameterValue]) => ({ ParameterKey, ParameterValue }));
  const members = Object.entries(resources).map(([LogicalResourceId, [ResourceType, PhysicalResourceId]]) => ({
    LogicalResourceId,
    ResourceType,
    PhysicalResourceId,
    ResourceStatus: "CREATE_COMPLETE",
  }));
  const stack = {
    StackName: "shop",
    StackId: `arn:aws:cloudformation:us-east-1:${account.id}:stack/shop/1`,
    StackStatus: "CREATE_COMPLETE",
  };
  account.intercept((call) => {
    if (call.action === "ListStacks") return call.answer({ StackSummaries: { member: [stack] } });
    if (call.action === "DescribeStacks")
      return call.answer({ Stacks: { member: [{ ...stack, Parameters: { member } }] } });
    if (call.action === "GetTemplate") return call.answer({ TemplateBody: template });
    if (call.action !== "ListStackResources") return undefined;
    return call.params.NextToken
      ? call.answer({ StackResourceSummaries: { member: members.slice(4) } })
      : call.answer({ StackResourceSummaries: { member: members.slice(0, 4) }, NextToken: "more" });
  });
}

describe("--cloudformation-stack", () => {
  test("takes a stack's resources as deployed, under their logical ids, and accounts for the rest", async () => {
    const extra = "  Seed:\n    Type: Custom::Seed\n  Plan:\n    Type: AWS::Personalize::Solution\n\nOutputs:";
    const template = `# Kept as written.\n${sampleText("scaling.yaml").replace("Outputs:", extra)}`;
    await deployScaling(template, { Seed: ["Custom::Seed", "x"], Plan: ["AWS::Personalize::Solution", "y"] });
    await account.client(SQS).createQueue({ QueueName: "stranger" });
    const before = account.requests.length;

    const project = await importProject(account, ["--cloudformation-stack", "shop"]);
    const allowed = (await iamPolicy({ cloudformationStacks: ["shop"] })).Statement.flatMap(({ Action }) => Action);
    const asked = account.requests.slice(before).map(({ service, action }) => `${service}:${action}`);
    expect(asked).toContain("cloudformation:GetTemplate");
    expect(asked.filter((action) => !allowed.includes(action))).toEqual(["sts:GetCallerIdentity"]);

    const plan = await expectCleanImport(project);
    expect(addresses(project).sort()).toEqual([
      "aws_autoscaling_group.web_group",
      "aws_launch_template.web_template",
      "aws_lb_target_group.admin_targets",
      "aws_lb_target_group.web_targets",
      "aws_resourcegroups_group.everything",
      "aws_subnet.servers",
      "aws_vpc.network_vpc",
    ]);
    expect(plan.planned("aws_autoscaling_group", "shop-web")).toMatchObject({
      health_check_type: "EC2",
      termination_policies: ["OldestLaunchTemplate", "OldestInstance"],
    });
    expect(project.config("aws_autoscaling_group", "shop-web").target_group_arns).toContain(
      "${aws_lb_target_group.web_targets.arn}",
    );
    expect(project.config("aws_resourcegroups_group", "shop-all").tags).toEqual({ Tier: "critical" });
    expect(ledger(project)).toContainEqual([
      "Seed",
      "unsupported",
      undefined,
      expect.stringContaining("custom resource"),
    ]);
    expect(ledger(project)).toContainEqual([
      "Plan",
      "unsupported",
      undefined,
      expect.stringContaining("no Terraform type"),
    ]);

    const file = `handover/${account.id}-us-east-1/shop.yaml`;
    expect(project.read(file).replaceAll("DeletionPolicy: Retain\n    ", "")).toBe(template);
    expect(project.read(file).match(/DeletionPolicy: Retain/g)).toHaveLength(9);
    expect(statSync(join(project.dir, file)).mode & 0o777).toBe(0o600);
    execFileSync("git", ["init", "-q"], { cwd: project.dir });
    expect(execFileSync("git", ["check-ignore", file], { cwd: project.dir, encoding: "utf8" }).trim()).toBe(file);
    expect(project.read("REPORT.md")).toContain(`--template-body file://${file}`);
    expect(project.read("REPORT.md")).toContain("ParameterKey=Environment,UsePreviousValue=true");
  });

  test("takes nested stacks and children", async () => {
    const Bucket = `templates-${account.id}`;
    await account.client(S3).createBucket({ Bucket });
    await account.client(S3).putObject({ Bucket, Key: "network.yaml", Body: sampleText("network.yaml") });
    await deploy("app", {
      Jobs: queue("jobs", { DeletionPolicy: "Delete" }),
      Network: {
        Type: "AWS::CloudFormation::Stack",
        Properties: { TemplateURL: `https://s3.amazonaws.com/${Bucket}/network.yaml` },
      },
    });
    await deploy("other", { Theirs: queue("theirs") });

    const project = await importProject(account, ["--cloudformation-stack", "app"]);
    await expectCleanImport(project);
    expect(addresses(project)).toEqual(
      expect.arrayContaining([
        "aws_sqs_queue.jobs",
        "aws_vpc.vpc",
        "aws_security_group.web",
        "aws_route_table.public_routes",
      ]),
    );
    const count = (type: string) => addresses(project).filter((address) => address.startsWith(`${type}.`)).length;
    expect(["aws_sqs_queue", "aws_route", "aws_vpc_security_group_ingress_rule"].map(count)).toEqual([1, 1, 2]);
    expect(ledger(project)).toContainEqual(["Attachment", "skipped", undefined, "it is imported as a part of Gateway"]);

    const files = [...project.read("REPORT.md").matchAll(/file:\/\/(\S+)/g)].map(([, file]) => file!);
    expect(files).toEqual([expect.stringMatching(/\/app\.json$/), expect.stringMatching(/\/app-Network-\w+\.yaml$/)]);
  });

  test("hands a stack over, but not while its template cannot be read", async () => {
    await deploy("app", { Jobs: queue("jobs") });
    const allow = account.deny("cloudformation:GetTemplate");
    const project = await importProject(account, ["--cloudformation-stack", "app"]);
    expect([project.code, addresses(project)]).toEqual([3, ["aws_sqs_queue.jobs"]]);
    expect(project.read("REPORT.md")).toContain("**Do not delete `app`.**");
    expect(project.read("REPORT.md")).not.toContain("delete-stack");

    allow();
    await project.reimport();
    expect([project.code, ledger(project)]).toEqual([0, []]);
    const TemplateBody = project.read(`handover/${account.id}-us-east-1/app.json`);
    await account.client(CloudFormation).updateStack({ StackName: "app", TemplateBody });
    await project.apply();
    await account.client(CloudFormation).deleteStack({ StackName: "app" });
    expect((await account.client(SQS).listQueues({})).QueueUrls).toEqual([queueUrl("jobs")]);

    await project.reimport(["--json"]);
    expect(project.stderr).toContain("The stack app is gone");
    expect(JSON.parse(project.stdout)).toMatchObject({ added: [], changed: [], gone: [], hasFindings: false });
    expect(project.read("REPORT.md")).not.toContain("Handover");
    expect(await project.plan()).toMatchObject({ imports: 0, problems: [] });
  });

  test("a resource that matches no object is a finding", async () => {
    await deploy("app", { Jobs: queue("jobs"), Lost: queue("lost") });
    await account.client(SQS).deleteQueue({ QueueUrl: queueUrl("lost") });
    const project = await importProject(account, ["--cloudformation-stack", "app"]);
    expect([project.code, addresses(project)]).toEqual([3, ["aws_sqs_queue.jobs"]]);
    expect(ledger(project)).toEqual([["Lost", "failed", undefined, expect.stringContaining("matches no object")]]);
    expect(project.read("REPORT.md")).not.toContain("does not exist");
  });

  test("refuses a name that no stack has", async () => {
    await deploy("shop", { Jobs: queue("jobs") });
    const { code, stderr } = await importProject(account, ["--cloudformation-stack", "shoq"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('Unknown stack "shoq". Did you mean "shop"?')]);
  });
});
