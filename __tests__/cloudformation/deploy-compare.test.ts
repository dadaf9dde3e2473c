import { CloudFormation } from "@aws-sdk/client-cloudformation";
import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { EC2 } from "@aws-sdk/client-ec2";
import { IAM } from "@aws-sdk/client-iam";
import { SNS } from "@aws-sdk/client-sns";
import { SQS } from "@aws-sdk/client-sqs";
import { SSM } from "@aws-sdk/client-ssm";
import { counterparts } from "../../tools/templates/counterparts";
import { differingArguments, unreadArguments } from "../../tools/templates/readings";
import { type Account, openProject, startAccount, type Tree } from "../rig";
import { convert, sample, sampleText } from "./support";

let deployed: Account;
let applied: Account;
beforeAll(async () => {
  [deployed, applied] = [await startAccount(), await startAccount()];
  // The provider waits for a new table's warm throughput to become active.
  applied.intercept(async (call, next) => {
    if (call.action !== "DescribeTable") return;
    const { ok, body } = await next();
    for (const part of ok ? [body.Table, ...body.Table.GlobalSecondaryIndexes] : []) {
      part.WarmThroughput = { ReadUnitsPerSecond: 12000, WriteUnitsPerSecond: 4000, Status: "ACTIVE" };
    }
  });
});
afterAll(() => Promise.all([deployed.close(), applied.close()]));

/** What `observe` sees after CloudFormation deploys a template, and after Terraform applies its conversion. */
async function bothWays(file: string, observe: (account: Account) => Promise<unknown>) {
  const { directory, stack, notConverted } = await convert(sample(file));
  expect(notConverted).toEqual([]);
  await deployed.client(CloudFormation).createStack({ StackName: stack, TemplateBody: sampleText(file) });
  await openProject(directory, applied).apply();
  const seen = [];
  for (const account of [deployed, applied]) {
    seen.push(JSON.parse(JSON.stringify(await observe(account)).replaceAll(account.id, "ACCOUNT")));
  }
  return seen;
}

test("a network", async () => {
  const [expected, built] = await bothWays("network.yaml", async (account) => {
    const ec2 = account.client(EC2);
    const [vpc] = (await ec2.describeVpcs({ Filters: [{ Name: "tag:Team", Values: ["platform"] }] })).Vpcs!;
    const Filters = [{ Name: "vpc-id", Values: [vpc!.VpcId!] }];
    const subnets = (await ec2.describeSubnets({ Filters })).Subnets!;
    const tables = (await ec2.describeRouteTables({ Filters })).RouteTables!;
    const gateways = (await ec2.describeInternetGateways({ Filters: [{ ...Filters[0]!, Name: "attachment.vpc-id" }] }))
      .InternetGateways!;
    const web = (await ec2.describeSecurityGroups({ Filters })).SecurityGroups!.find(
      ({ GroupName }) => GroupName === "web",
    )!;
    const rules = (all = web.IpPermissions!) =>
      all.map((one) => `${one.IpProtocol} ${one.FromPort} ${one.IpRanges![0]!.CidrIp}`).sort();
    const routes = tables
      .flatMap(({ Routes }) => Routes!)
      .filter(({ GatewayId }) => GatewayId === gateways[0]!.InternetGatewayId);
    return {
      // The emulator's CloudFormation associates no subnet with a table, so only the route is compared.
      toInternet: routes.map(({ DestinationCidrBlock }) => DestinationCidrBlock),
      range: vpc!.CidrBlock,
      subnets: subnets.map((one) => `${one.CidrBlock} ${one.AvailabilityZone}`).sort(),
      group: [web.Description, rules(), rules(web.IpPermissionsEgress)],
    };
  });
  expect(built).toEqual(expected);
  expect(built.subnets).toEqual(["10.20.0.0/24 us-east-1a", "10.20.1.0/24 us-east-1b"]);
  expect(built.toInternet).toEqual(["0.0.0.0/0"]);
});

test("queues, a topic, a table and a role", async () => {
  const [expected, built] = await bothWays("orders.json", async (account) => {
    const sqs = account.client(SQS);
    const queue = async (QueueName: string) => {
      const { QueueUrl } = await sqs.getQueueUrl({ QueueName });
      const all = (await sqs.getQueueAttributes({ QueueUrl, AttributeNames: ["All"] })).Attributes!;
      return [
        all.VisibilityTimeout,
        all.MessageRetentionPeriod,
        all.MaximumMessageSize,
        JSON.parse(all.RedrivePolicy ?? "null"),
      ];
    };
    const table = (await account.client(DynamoDB).describeTable({ TableName: "orders" })).Table!;
    return {
      queues: [await queue("orders"), await queue("orders-dead")],
      subscriptions: (await account.client(SNS).listSubscriptions({})).Subscriptions!.map((one) => [
        one.TopicArn,
        one.Endpoint,
      ]),
      table: [
        table.KeySchema,
        table.GlobalSecondaryIndexes!.map((one) => [one.IndexName, one.KeySchema, one.Projection!.ProjectionType]),
      ],
      policies: (await account.client(IAM).listRolePolicies({ RoleName: "orders-worker" })).PolicyNames,
      logs: (await account.client(CloudWatchLogs).describeLogGroups({})).logGroups!.map((one) => one.logGroupName),
      parameter: (await account.client(SSM).getParameter({ Name: "/orders/queue" })).Parameter!.Value,
    };
  });
  expect(built).toEqual(expected);
  expect(built.queues[0][3]).toEqual({
    deadLetterTargetArn: "arn:aws:sqs:us-east-1:ACCOUNT:orders-dead",
    maxReceiveCount: 5,
  });
});

describe("templates:compare", () => {
  const [http, https] = [80, 443].map((port) => ({ from_port: port, to_port: port, protocol: "tcp" }));
  const inGroup = (theirs: Tree, ours: Tree, properties = {}) =>
    differingArguments("aws_security_group", theirs, ours, properties);

  test("sees a value that only one account has, but not the order of a set", () => {
    expect(inGroup({ ingress: [http, https] }, { ingress: [https, http] })).toEqual([]);
    expect(inGroup({ ingress: [http, https] }, { ingress: [http] })).toHaveLength(1);
    expect(inGroup({ description: null }, { description: "Web" })).toHaveLength(1);
  });

  test("overlooks a picked name only if the template gives none", () => {
    expect(inGroup({ name: "web" }, { name: "terraform-1" })).toEqual([]);
    expect(inGroup({ name: "web" }, { name: "terraform-1" }, { GroupName: "web" })).toHaveLength(1);
  });

  test("reports an argument that was set and not read back", () => {
    const configured = { health_check: { path: "/up", port: "80" } };
    expect(unreadArguments("aws_lb_target_group", configured, { health_check: [{ port: "80" }] })).toEqual([
      "aws_lb_target_group.health_check.path is set, and cannot be read back",
    ]);
  });

  test("pairs random ids, and never a name that the template gives", () => {
    const side = (accountId: string, values: Record<string, string>) => ({
      accountId,
      values: new Map(Object.entries(values)),
    });
    const { translate, mismatches } = counterparts(
      side("111111111111", { Vpc: "vpc-0a1b2c3d", Queue: "jobs-2" }),
      side("222222222222", { Vpc: "vpc-4e5f6a7b", Queue: "jobs-1" }),
      "QueueName: jobs-1",
      "sample",
    );
    expect(translate("111111111111:vpc/vpc-0a1b2c3d jobs-2")).toBe("222222222222:vpc/vpc-4e5f6a7b jobs-2");
    expect([...mismatches.keys()]).toEqual(["Queue"]);
  });
});
