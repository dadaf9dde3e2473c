import { CloudWatch } from "@aws-sdk/client-cloudwatch";
import { EC2 } from "@aws-sdk/client-ec2";
import { ECS } from "@aws-sdk/client-ecs";
import { IAM } from "@aws-sdk/client-iam";
import { SQS } from "@aws-sdk/client-sqs";
import type { Account } from "../rig";

/** One environment of a small shop, in which every resource has the same two tags. Gives its queues' URLs by name. */
export async function seedEnvironment(
  account: Account,
  name: string,
  network: number,
  tenancy: "default" | "dedicated",
) {
  const [ec2, sqs] = [account.client(EC2), account.client(SQS)];
  const tags = { Environment: name, Owner: "shop ${team}" };
  const Tags = Object.entries(tags).map(([Key, Value]) => ({ Key, Value }));
  const named = (ResourceType: "vpc" | "subnet" | "route-table", label: string) => ({
    TagSpecifications: [{ ResourceType, Tags: [...Tags, { Key: "Name", Value: `shop-${name}${label}` }] }],
  });

  const CidrBlock = `10.${network}.0.0/16`;
  const { VpcId } = (await ec2.createVpc({ CidrBlock, InstanceTenancy: tenancy, ...named("vpc", "") })).Vpc!;
  const { RouteTableId } = (await ec2.createRouteTable({ VpcId, ...named("route-table", "-private") })).RouteTable!;
  for (const [n, zone] of ["a", "b", "c"].entries()) {
    const { Subnet } = await ec2.createSubnet({
      VpcId,
      CidrBlock: `10.${network}.${n + 1}.0/24`,
      AvailabilityZone: `us-east-1${zone}`,
      ...named("subnet", `-private-${zone}`),
    });
    await ec2.associateRouteTable({ RouteTableId, SubnetId: Subnet!.SubnetId });
  }

  const urls: Record<string, string> = {};
  for (const [n, service] of ["orders", "billing", "refunds"].entries()) {
    const QueueName = `shop-${name}-${service}`;
    const arn = `arn:aws:sqs:us-east-1:${account.id}:${QueueName}`;
    urls[service] = (await sqs.createQueue({ QueueName, Attributes: { VisibilityTimeout: "60" }, tags })).QueueUrl!;
    const RoleName = `${QueueName}-worker`;
    const policy = (statement: object) =>
      JSON.stringify({ Version: "2012-10-17", Statement: [{ Effect: "Allow", ...statement }] });
    const trust = policy({ Action: "sts:AssumeRole", Principal: { Service: "ecs-tasks.amazonaws.com" } });
    const { Role } = await account.client(IAM).createRole({ RoleName, AssumeRolePolicyDocument: trust, Tags });
    const PolicyDocument = policy({ Action: "sqs:ReceiveMessage", Resource: arn });
    await account.client(IAM).putRolePolicy({ RoleName, PolicyName: "consume", PolicyDocument });
    await account.client(ECS).registerTaskDefinition({
      family: QueueName,
      taskRoleArn: Role!.Arn,
      containerDefinitions: [
        {
          name: "worker",
          image: "worker:1",
          memory: 256 * (n + 1),
          environment: [{ name: "QUEUE_URL", value: urls[service] }],
        },
      ],
      tags: Object.entries(tags).map(([key, value]) => ({ key, value })),
    });
  }

  const alarms = [
    ["busy", "CPUUtilization", "GreaterThanThreshold", 80],
    ["idle", "NetworkIn", "LessThanThreshold", 5],
    ["broken", "StatusCheckFailed", "GreaterThanOrEqualToThreshold", 1],
  ] as const;
  for (const [label, MetricName, ComparisonOperator, Threshold] of alarms) {
    await account.client(CloudWatch).putMetricAlarm({
      AlarmName: `shop-${name}-${label}`,
      Namespace: "AWS/EC2",
      MetricName,
      Statistic: "Average",
      Period: 300,
      EvaluationPeriods: 2,
      ComparisonOperator,
      Threshold,
      Tags,
    });
  }
  return urls;
}
