import { DataAwsEcrRepository } from "@cdktf/provider-aws/lib/data-aws-ecr-repository";
import { IamRole } from "@cdktf/provider-aws/lib/iam-role";
import { IamRolePolicy } from "@cdktf/provider-aws/lib/iam-role-policy";
import { IamRolePolicyAttachment } from "@cdktf/provider-aws/lib/iam-role-policy-attachment";
import type { Construct } from "constructs";
import { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { EcsCluster } from "../../aws/ecs-cluster";
import { EcsService } from "../../aws/ecs-service";
import { EcsTaskDefinition } from "../../aws/ecs-task-definition";
import { onceAdopted } from "../../lib/adoption";
import { AwsStack } from "../../lib/aws-stack";
import { dashed, idsOf, keysOf, mapKeys, mapRows } from "../../lib/tables";
import { leaveRevisionsToDeploys } from "../../lib/task-definitions";
import type { EnvironmentProps } from "../environment";
import type { Databases } from "./databases";
import type { LoadBalancers } from "./load-balancers";
import type { Messaging } from "./messaging";
import type { Network } from "./network";
import type { SecurityGroups } from "./security-groups";

export function addContainers(
  scope: Construct,
  name: string,
  { retentionInDays, desiredCount, imageVersion }: EnvironmentProps,
  network: Network,
  securityGroups: SecurityGroups,
  messaging: Messaging,
  databases: Databases,
  loadBalancers: LoadBalancers,
) {
  const { region } = AwsStack.of(scope);

  const shopRepositories = mapKeys(
    ["billing", "orders", "shipping"],
    (key) => new DataAwsEcrRepository(scope, `shop_${key}_repository`, { name: `shop/${key}` }),
  );

  const roles = mapKeys(
    ["billing", "orders", "shipping", "task_execution"],
    (key) =>
      new IamRole(scope, `${key}_role`, {
        name: `shop-${name}-${dashed(key)}`,
        assumeRolePolicy: JSON.stringify({
          Version: "2012-10-17",
          Statement: [
            {
              Effect: "Allow",
              Principal: { Service: "ecs-tasks.amazonaws.com" },
              Action: "sts:AssumeRole",
            },
          ],
        }),
      }),
  );

  for (const key of keysOf(messaging.queues)) {
    new IamRolePolicy(scope, `${key}_role_access`, {
      role: roles[key].name,
      name: "access",
      policy: JSON.stringify({
        Version: "2012-10-17",
        Statement: [
          {
            Effect: "Allow",
            Action: ["sqs:DeleteMessage", "sqs:ReceiveMessage"],
            Resource: messaging.queues[key].arn,
          },
          {
            Effect: "Allow",
            Action: ["dynamodb:GetItem", "dynamodb:PutItem"],
            Resource: databases.carts.arn,
          },
        ],
      }),
    });
  }

  new IamRolePolicyAttachment(scope, "task_execution_role_amazon_ecs_task_execution_role_policy", {
    role: roles.task_execution.name,
    policyArn: "arn:aws:iam::aws:policy/service-role/AmazonECSTaskExecutionRolePolicy",
  });

  const logGroups = mapKeys(
    ["billing", "orders", "shipping"],
    (key) =>
      new CloudwatchLogGroup(scope, `${key}_log_group`, {
        name: `/shop/${name}/${key}`,
        retentionInDays,
        lifecycle: { preventDestroy: true },
      }),
  );

  const cluster = new EcsCluster(scope, "cluster", {
    name: `shop-${name}`,
    setting: [{ name: "containerInsights", value: "enabled" }],
  });

  const taskDefinitionMemories = { billing: "1024", orders: "1024", shipping: "2048" };

  const taskDefinitions = mapRows(taskDefinitionMemories, (memory: string, key) => {
    const taskDefinition = new EcsTaskDefinition(scope, `${key}_task_definition`, {
      family: `shop-${name}-${key}`,
      requiresCompatibilities: ["FARGATE"],
      networkMode: "awsvpc",
      cpu: "512",
      memory,
      executionRoleArn: roles.task_execution.arn,
      taskRoleArn: roles[key].arn,
      containerDefinitions: JSON.stringify([
        {
          name: "app",
          image: `${shopRepositories[key].repositoryUrl}:${imageVersion}`,
          portMappings: [
            {
              containerPort: 8080,
              hostPort: 8080,
              protocol: "tcp",
            },
          ],
          essential: true,
          logConfiguration: {
            logDriver: "awslogs",
            options: {
              "awslogs-group": logGroups[key].name,
              "awslogs-region": region,
              "awslogs-stream-prefix": "app",
            },
          },
          environment: [
            { name: "CARTS_TABLE", value: databases.carts.name },
            { name: "DATABASE_HOST", value: databases.database.address },
            { name: "QUEUE_URL", value: messaging.queues[key].url },
          ],
        },
      ]),
    });
    onceAdopted(taskDefinition, { trackLatest: true, skipDestroy: true });
    // Deploys register its revisions. Remove the next line to register them from here.
    leaveRevisionsToDeploys(taskDefinition);
    return taskDefinition;
  });

  for (const key of keysOf(taskDefinitions)) {
    new EcsService(scope, `${key}_service`, {
      name: key,
      cluster: cluster.arn,
      taskDefinition: `${taskDefinitions[key].family}:${taskDefinitions[key].revision}`,
      desiredCount,
      launchType: "FARGATE",
      networkConfiguration: {
        subnets: idsOf(network.privateSubnets),
        securityGroups: [securityGroups.byName.tasks.id],
      },
      loadBalancer: [
        { targetGroupArn: loadBalancers.targetGroups[key].arn, containerName: "app", containerPort: 8080 },
      ],
      availabilityZoneRebalancing: "ENABLED",
      lifecycle: {
        ignoreChanges: [
          // Auto scaling moves it. To set it from here, stop ignoring it.
          "desired_count",
          // Your deployments move it. To set it from here, stop ignoring it.
          "task_definition",
          // It exists only in Terraform, and an import leaves it unset.
          "wait_for_steady_state",
        ],
      },
    });
  }
}
