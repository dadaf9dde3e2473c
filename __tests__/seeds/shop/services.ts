import { ACM } from "@aws-sdk/client-acm";
import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { ECS } from "@aws-sdk/client-ecs";
import { ElasticLoadBalancingV2 } from "@aws-sdk/client-elastic-load-balancing-v2";
import { IAM } from "@aws-sdk/client-iam";
import { SQS } from "@aws-sdk/client-sqs";
import type { Account } from "../../rig";
import { register } from "../containers";
import { addRecords } from "../edge";
import { policyOf, trusting } from "../identity";
import { balancing, forwardTo, onPath, pairs } from "../load-balancers";
import type { Data } from "./data";
import { addAlarm, services, tagsFor, type Environment, type Shared } from "./environments";
import type { Network } from "./network";

/** The load balancer with its records. It gives the HTTPS listener's ARN. */
async function seedEntry(account: Account, environment: Environment, shared: Shared, network: Network) {
  const { name, host } = environment;
  const Tags = pairs(tagsFor(name));
  const { balancer, listener } = balancing(account);
  const { CertificateArn } = await account
    .client(ACM)
    .requestCertificate({ DomainName: `*.${host}`, ValidationMethod: "DNS", Tags });
  const LoadBalancerArn = await balancer({
    ...{ Name: `shop-${name}`, Subnets: network.publicSubnets, SecurityGroups: [network.groups.entry], Tags },
  });
  await listener({
    ...{ LoadBalancerArn, Protocol: "HTTP", Port: 80, Tags },
    DefaultActions: [{ Type: "redirect", RedirectConfig: { Protocol: "HTTPS", Port: "443", StatusCode: "HTTP_301" } }],
  });
  const https = await listener({
    ...{ LoadBalancerArn, Protocol: "HTTPS", Port: 443, SslPolicy: "ELBSecurityPolicy-TLS13-1-2-2021-06", Tags },
    Certificates: [{ CertificateArn }],
    DefaultActions: [{ Type: "fixed-response", FixedResponseConfig: { ContentType: "text/plain", StatusCode: "404" } }],
  });

  const { LoadBalancers } = await account
    .client(ElasticLoadBalancingV2)
    .describeLoadBalancers({ LoadBalancerArns: [LoadBalancerArn] });
  const { DNSName, CanonicalHostedZoneId } = LoadBalancers![0]!;
  const AliasTarget = { DNSName, HostedZoneId: CanonicalHostedZoneId, EvaluateTargetHealth: true };
  const records = ["admin", "api", "www"].map((part) => ({ Name: `${part}.${host}`, Type: "A" as const, AliasTarget }));
  await addRecords(account, shared.zoneId, records);

  if (name === "prod") {
    const Dimensions = [{ Name: "LoadBalancer", Value: LoadBalancerArn.split(":loadbalancer/")[1] }];
    const metric = { Namespace: "AWS/ApplicationELB", MetricName: "TargetResponseTime", Dimensions, Threshold: 2 };
    await addAlarm(account, environment, shared, "slow-responses", metric);
  }
  return https;
}

/** A service's queue, with one for its dead letters and an alarm on those. */
async function seedQueue(account: Account, environment: Environment, shared: Shared, service: string) {
  const sqs = account.client(SQS);
  const [QueueName, tags] = [`shop-${environment.name}-${service}`, tagsFor(environment.name)];
  const arn = `arn:aws:sqs:us-east-1:${account.id}:${QueueName}`;
  await sqs.createQueue({ QueueName: `${QueueName}-dead`, Attributes: { MessageRetentionPeriod: "1209600" }, tags });
  const RedrivePolicy = JSON.stringify({ deadLetterTargetArn: `${arn}-dead`, maxReceiveCount: 5 });
  await sqs.createQueue({ QueueName, Attributes: { VisibilityTimeout: "120", RedrivePolicy }, tags });
  await addAlarm(account, environment, shared, `${service}-dead-letters`, {
    ...{ Namespace: "AWS/SQS", MetricName: "ApproximateNumberOfMessagesVisible", Threshold: 0 },
    Dimensions: [{ Name: "QueueName", Value: `${QueueName}-dead` }],
  });
  return { arn, url: `https://sqs.us-east-1.amazonaws.com/${account.id}/${QueueName}` };
}

export async function seedServices(
  account: Account,
  environment: Environment,
  shared: Shared,
  network: Network,
  { table, databaseHost }: Data,
) {
  const { name, tasks, logDays, release } = environment;
  const [cluster, Tags] = [`shop-${name}`, pairs(tagsFor(name))];
  const tags = Tags.map(({ Key, Value }) => ({ key: Key, value: Value }));
  const [ecs, iam, logs] = [account.client(ECS), account.client(IAM), account.client(CloudWatchLogs)];
  const role = async (RoleName: string) =>
    (await iam.createRole({ RoleName, AssumeRolePolicyDocument: trusting("ecs-tasks.amazonaws.com"), Tags })).Role!.Arn;

  const ListenerArn = await seedEntry(account, environment, shared, network);
  await ecs.createCluster({ clusterName: cluster, settings: [{ name: "containerInsights", value: "enabled" }], tags });
  const executionRoleArn = await role(`${cluster}-task-execution`);
  await iam.attachRolePolicy({
    RoleName: `${cluster}-task-execution`,
    PolicyArn: "arn:aws:iam::aws:policy/service-role/AmazonECSTaskExecutionRolePolicy",
  });

  for (const { name: service, priority, memory } of services) {
    const family = `${cluster}-${service}`;
    const queue = await seedQueue(account, environment, shared, service);
    const logGroupName = `/shop/${name}/${service}`;
    await logs.createLogGroup({ logGroupName, tags: tagsFor(name) });
    await logs.putRetentionPolicy({ logGroupName, retentionInDays: logDays });

    const taskRoleArn = await role(family);
    await iam.putRolePolicy({
      RoleName: family,
      PolicyName: "access",
      PolicyDocument: policyOf(
        { Effect: "Allow", Action: ["sqs:DeleteMessage", "sqs:ReceiveMessage"], Resource: queue.arn },
        { Effect: "Allow", Action: ["dynamodb:GetItem", "dynamodb:PutItem"], Resource: table.TableArn },
      ),
    });

    const { group, rule } = balancing(account);
    const targetGroupArn = await group({
      ...{ Name: family, VpcId: network.VpcId, Protocol: "HTTP", Port: 8080, TargetType: "ip" },
      ...{ HealthCheckPath: "/health", Tags },
    });
    const routing = { Conditions: [onPath(`/${service}/*`)], Actions: [forwardTo(targetGroupArn)] };
    await rule({ ListenerArn, Priority: priority, ...routing, Tags });

    const options = { "awslogs-group": logGroupName, "awslogs-region": "us-east-1", "awslogs-stream-prefix": "app" };
    const taskDefinition = await register(account, {
      ...{ family, requiresCompatibilities: ["FARGATE"], networkMode: "awsvpc", cpu: "512", memory },
      ...{ taskRoleArn, executionRoleArn, tags },
      containerDefinitions: [
        {
          name: "app",
          image: `${shared.images[service]}:${release}`,
          portMappings: [{ containerPort: 8080, hostPort: 8080, protocol: "tcp" }],
          environment: [
            { name: "CARTS_TABLE", value: table.TableName },
            { name: "DATABASE_HOST", value: databaseHost },
            { name: "QUEUE_URL", value: queue.url },
          ],
          logConfiguration: { logDriver: "awslogs", options },
        },
      ],
    });
    await ecs.createService({
      ...{ cluster, serviceName: service, taskDefinition, desiredCount: tasks, launchType: "FARGATE", tags },
      networkConfiguration: {
        awsvpcConfiguration: { subnets: network.privateSubnets, securityGroups: [network.groups.tasks] },
      },
      loadBalancers: [{ targetGroupArn, containerName: "app", containerPort: 8080 }],
    });
  }
}
