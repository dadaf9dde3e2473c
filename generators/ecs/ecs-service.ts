import type { Service } from "@aws-sdk/client-ecs";
import type { EcsServiceConfig } from "@cdktf/provider-aws/lib/ecs-service";
import {
  checked,
  defineGenerator,
  joinId,
  leftToOthers,
  MOVED_BY_DEPLOYMENTS,
  MOVED_BY_SCALING,
  ownedBy,
  tagMap,
  waive,
  type Draft,
} from "../kit";
import { cluster } from "./cluster";
import { strategyItem } from "./cluster-capacity-providers";
import { deleted, servicesOf } from "./listings";
import { deploymentGuards, deploymentSettings, primaryDeployment } from "./service-deployment";

export const service = defineGenerator({
  type: "aws_ecs_service",
  service: "ecs",
  permissions: ["ecs:ListServices", "ecs:DescribeServices"],
  parents: [cluster],
  list: (aws, { clusterArn }) => servicesOf(aws, clusterArn),
  importId: ({ clusterArn, serviceName }) => joinId("/", clusterArn?.split("/")[1], serviceName),
  owner: (live) =>
    live.resourceManagementType === "ECS"
      ? ownedBy("ECS Express Mode", "its resourceManagementType is ECS")
      : deleted(live),
  identify: ({ serviceName, serviceArn }) => ({ name: serviceName, exposes: { name: serviceName, arn: serviceArn } }),
  config(live): Draft<EcsServiceConfig, "aws_ecs_service"> {
    const network = live.networkConfiguration?.awsvpcConfiguration;
    const registry = live.serviceRegistries?.[0];
    return {
      name: live.serviceName,
      cluster: live.clusterArn,
      // An import stores family:revision, so the ARN would be a change.
      taskDefinition: live.taskDefinition?.split("/")[1],
      schedulingStrategy: checked(live.schedulingStrategy),
      desiredCount: live.schedulingStrategy === "DAEMON" ? undefined : live.desiredCount,
      launchType: checked(live.launchType),
      capacityProviderStrategy: live.capacityProviderStrategy?.map(strategyItem),
      platformVersion: live.platformVersion === "LATEST" ? undefined : live.platformVersion,
      iamRole: ownRole(live),
      networkConfiguration: network && {
        subnets: network.subnets,
        securityGroups: network.securityGroups,
        assignPublicIp: network.assignPublicIp === "ENABLED",
      },
      loadBalancer: live.loadBalancers?.map(({ advancedConfiguration: advanced, ...balancer }) => ({
        targetGroupArn: balancer.targetGroupArn,
        elbName: balancer.loadBalancerName,
        containerName: balancer.containerName,
        containerPort: balancer.containerPort,
        advancedConfiguration: advanced && {
          alternateTargetGroupArn: advanced.alternateTargetGroupArn,
          productionListenerRule: advanced.productionListenerRule,
          testListenerRule: advanced.testListenerRule,
          roleArn: advanced.roleArn,
        },
      })),
      healthCheckGracePeriodSeconds: live.healthCheckGracePeriodSeconds || undefined,
      serviceRegistries: registry && {
        registryArn: registry.registryArn,
        port: registry.port,
        containerName: registry.containerName,
        containerPort: registry.containerPort,
      },
      // AWS answers CPU and MEMORY, but takes them, as the provider stores them, in lower case.
      orderedPlacementStrategy: live.placementStrategy?.map(({ type, field }) => ({
        type: checked(type),
        field: type === "binpack" ? field?.toLowerCase() : field,
      })),
      placementConstraints: live.placementConstraints?.map(({ type, expression }) => ({
        type: checked(type),
        expression,
      })),
      availabilityZoneRebalancing: checked(live.availabilityZoneRebalancing),
      ...deploymentSettings(live),
      ...primaryDeployment(live),
      enableExecuteCommand: live.enableExecuteCommand,
      enableEcsManagedTags: live.enableECSManagedTags,
      propagateTags: checked(live.propagateTags === "NONE" ? undefined : live.propagateTags),
      forceDelete: waive("it only tells Terraform to delete without scaling down first"),
      forceNewDeployment: waive("it only tells Terraform to redeploy at each update"),
      triggers: waive("they only tell Terraform when to redeploy"),
      sigintRollback: waive("it only tells Terraform to roll back when interrupted"),
      waitForSteadyState: waive("it only tells Terraform to wait for a deployment"),
      tags: tagMap(live.tags),
    };
  },
  links: {
    cluster: "aws_ecs_cluster",
    taskDefinition: "aws_ecs_task_definition",
    iamRole: "aws_iam_role",
    "capacityProviderStrategy.capacityProvider": "aws_ecs_capacity_provider",
    "networkConfiguration.subnets": "aws_subnet",
    "networkConfiguration.securityGroups": ["aws_security_group", "aws_default_security_group", "aws_vpc"],
    "loadBalancer.targetGroupArn": "aws_lb_target_group",
    "loadBalancer.elbName": "aws_elb",
    "loadBalancer.advancedConfiguration.alternateTargetGroupArn": "aws_lb_target_group",
    "loadBalancer.advancedConfiguration.productionListenerRule": ["aws_lb_listener_rule", "aws_lb_listener"],
    "loadBalancer.advancedConfiguration.testListenerRule": ["aws_lb_listener_rule", "aws_lb_listener"],
    "loadBalancer.advancedConfiguration.roleArn": "aws_iam_role",
    "alarms.alarmNames": "aws_cloudwatch_metric_alarm",
    "deploymentConfiguration.lifecycleHook.hookTargetArn": "aws_lambda_function",
    "deploymentConfiguration.lifecycleHook.roleArn": "aws_iam_role",
    "serviceConnectConfiguration.service.tls.kmsKey": "aws_kms_key",
    "serviceConnectConfiguration.service.tls.roleArn": "aws_iam_role",
    "serviceConnectConfiguration.logConfiguration.secretOption.valueFrom": [
      "aws_secretsmanager_secret",
      "aws_ssm_parameter",
    ],
    "volumeConfiguration.managedEbsVolume.kmsKeyId": "aws_kms_key",
    "volumeConfiguration.managedEbsVolume.roleArn": "aws_iam_role",
    "vpcLatticeConfigurations.roleArn": "aws_iam_role",
  },
  after: ({ capacityProviderStrategy, clusterArn }) =>
    capacityProviderStrategy?.length
      ? [{ type: "aws_ecs_cluster_capacity_providers", importId: clusterArn?.split("/")[1] }]
      : [],
  ignore(live, has) {
    const byCodeDeploy = live.deploymentController?.type === "CODE_DEPLOY";
    return {
      desired_count: live.schedulingStrategy === "DAEMON" ? undefined : MOVED_BY_SCALING,
      task_definition: live.taskDefinition && MOVED_BY_DEPLOYMENTS,
      load_balancer: byCodeDeploy ? leftToOthers("CodeDeploy swaps the target groups") : undefined,
      ...deploymentGuards(live, has),
      wait_for_steady_state: "it exists only in Terraform, and an import leaves it unset",
    };
  },
  crashesWithout: ["networkConfiguration.awsvpcConfiguration"],
  unreadWithout: {
    schedulingStrategy: "scheduling_strategy",
    deploymentConfiguration: ["deployment_maximum_percent", "deployment_minimum_healthy_percent"],
  },
  named: { attribute: "name", key: /(dimensions|ecs)_service$/, prefix: /^service\/[\w-]+\/$/ },
  arn: { kind: "ecs:service", id: "{rest}" },
  stateId: "{cluster|last}/{name}",
  terraformer: "ecs",
  cloudFormation: { type: "AWS::ECS::Service", otherId: true },
  moves: { task_definition: MOVED_BY_DEPLOYMENTS, desired_count: MOVED_BY_SCALING },
  diagram: { label: "ECS service", rank: 140 },
});

/** The provider stores a role by name, with its path if it has one. The service-linked role cannot be given. */
function ownRole({ roleArn }: Service): string | undefined {
  const path = roleArn?.split(":role")[1];
  if (!path || path.startsWith("/aws-service-role/")) return undefined;
  return path.lastIndexOf("/") === 0 ? path.slice(1) : path;
}
