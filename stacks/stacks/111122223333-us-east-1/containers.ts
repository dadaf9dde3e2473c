import { DataAwsIamRole } from "@cdktf/provider-aws/lib/data-aws-iam-role";
import { EcrLifecyclePolicy } from "@cdktf/provider-aws/lib/ecr-lifecycle-policy";
import { EcrRepositoryPolicy } from "@cdktf/provider-aws/lib/ecr-repository-policy";
import { EcsClusterCapacityProviders } from "@cdktf/provider-aws/lib/ecs-cluster-capacity-providers";
import { EksFargateProfile } from "@cdktf/provider-aws/lib/eks-fargate-profile";
import type { Construct } from "constructs";
import { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { EcrRepository } from "../../aws/ecr-repository";
import { EcsCapacityProvider } from "../../aws/ecs-capacity-provider";
import { EcsCluster } from "../../aws/ecs-cluster";
import { EcsService } from "../../aws/ecs-service";
import { EcsTaskDefinition } from "../../aws/ecs-task-definition";
import { EksAddon } from "../../aws/eks-addon";
import { EksCluster } from "../../aws/eks-cluster";
import { EksNodeGroup } from "../../aws/eks-node-group";
import { onceAdopted } from "../../lib/adoption";
import { AwsStack } from "../../lib/aws-stack";
import { mapKeys } from "../../lib/tables";
import { leaveRevisionsToDeploys } from "../../lib/task-definitions";
import type { Compute } from "./compute";
import type { LoadBalancers } from "./load-balancers";
import type { NetworkResources } from "./network";
import type { SecurityGroups } from "./security-groups";

export function addContainers(
  scope: Construct,
  network: NetworkResources,
  securityGroups: SecurityGroups,
  loadBalancers: LoadBalancers,
  compute: Compute,
) {
  const { account, region } = AwsStack.of(scope);

  const checkoutTaskRole = new DataAwsIamRole(scope, "checkout_task_role", { name: "checkout-task" });

  const shopPlatformRoles = mapKeys(
    ["cluster", "jobs", "nodes", "storage"],
    (key) => new DataAwsIamRole(scope, `shop_platform_${key}_role`, { name: `shop-platform-${key}` }),
  );

  const ecsCheckout = new CloudwatchLogGroup(scope, "ecs_checkout", {
    name: "/ecs/checkout",
    lifecycle: { preventDestroy: true },
  });

  const shopCheckoutRepository = new EcrRepository(scope, "shop_checkout_repository", {
    name: "shop/checkout",
    imageTagMutability: "IMMUTABLE",
    imageScanningConfiguration: { scanOnPush: true },
    tags: { Team: "payments" },
    lifecycle: { preventDestroy: true },
  });

  new EcrLifecyclePolicy(scope, "shop_checkout_repository_lifecycle_policy", {
    repository: shopCheckoutRepository.name,
    policy: JSON.stringify({
      rules: [
        {
          rulePriority: 1,
          selection: {
            tagStatus: "untagged",
            countType: "sinceImagePushed",
            countUnit: "days",
            countNumber: 14,
          },
          action: { type: "expire" },
        },
      ],
    }),
  });

  new EcrRepositoryPolicy(scope, "shop_checkout_repository_policy", {
    repository: shopCheckoutRepository.name,
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Sid: "Staging",
          Effect: "Allow",
          Principal: { AWS: `arn:aws:iam::${account}:root` },
          Action: ["ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"],
        },
      ],
    }),
  });

  const shopAppsHostsProvider = new EcsCapacityProvider(scope, "shop_apps_hosts_provider", {
    name: "shop-apps-hosts",
    autoScalingGroupProvider: {
      autoScalingGroupArn: compute.shopAppsHostsAutoscalingGroup.arn,
      managedDraining: "ENABLED",
      managedTerminationProtection: "DISABLED",
      managedScaling: {
        status: "ENABLED",
        targetCapacity: 90,
        minimumScalingStepSize: 1,
        maximumScalingStepSize: 10000,
        instanceWarmupPeriod: 300,
      },
    },
  });

  const shopApps = new EcsCluster(scope, "shop_apps", {
    name: "shop-apps",
    setting: [{ name: "containerInsights", value: "enabled" }],
  });

  const shopAppsCapacityProviders = new EcsClusterCapacityProviders(scope, "shop_apps_capacity_providers", {
    clusterName: shopApps.name,
    capacityProviders: ["FARGATE", shopAppsHostsProvider.name],
    defaultCapacityProviderStrategy: [{ capacityProvider: "FARGATE", base: 1, weight: 1 }],
  });

  const checkoutTaskDefinition = new EcsTaskDefinition(scope, "checkout_task_definition", {
    family: "checkout",
    requiresCompatibilities: ["FARGATE"],
    networkMode: "awsvpc",
    cpu: "512",
    memory: "1024",
    runtimePlatform: { cpuArchitecture: "ARM64", operatingSystemFamily: "LINUX" },
    executionRoleArn: checkoutTaskRole.arn,
    taskRoleArn: checkoutTaskRole.arn,
    containerDefinitions: JSON.stringify([
      {
        name: "app",
        image: `${shopCheckoutRepository.repositoryUrl}:4.2.0`,
        portMappings: [
          {
            containerPort: 8080,
            hostPort: 8080,
            protocol: "tcp",
            name: "http",
          },
        ],
        essential: true,
        logConfiguration: {
          logDriver: "awslogs",
          options: {
            "awslogs-group": ecsCheckout.name,
            "awslogs-region": region,
            "awslogs-stream-prefix": "app",
          },
        },
        environment: [
          { name: "CURRENCY", value: "USD" },
          { name: "LOG_LEVEL", value: "info" },
        ],
      },
    ]),
    tags: { Team: "payments" },
  });
  onceAdopted(checkoutTaskDefinition, { trackLatest: true, skipDestroy: true });
  // Deploys register its revisions. Remove the next line to register them from here.
  leaveRevisionsToDeploys(checkoutTaskDefinition);

  new EcsService(scope, "checkout_service", {
    name: "checkout",
    cluster: shopApps.arn,
    taskDefinition: `${checkoutTaskDefinition.family}:${checkoutTaskDefinition.revision}`,
    desiredCount: 3,
    launchType: "FARGATE",
    networkConfiguration: {
      subnets: [network.appsPrivateA.id, network.appsPrivateB.id],
      securityGroups: [securityGroups.appsContainers.id],
    },
    loadBalancer: [
      { targetGroupArn: loadBalancers.checkoutTargetGroup.arn, containerName: "app", containerPort: 8080 },
    ],
    healthCheckGracePeriodSeconds: 30,
    availabilityZoneRebalancing: "ENABLED",
    deploymentMinimumHealthyPercent: 50,
    deploymentCircuitBreaker: { enable: true, rollback: true },
    propagateTags: "SERVICE",
    tags: { Team: "payments" },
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

  const invoicesTaskDefinition = new EcsTaskDefinition(scope, "invoices_task_definition", {
    family: "invoices",
    networkMode: "bridge",
    containerDefinitions: JSON.stringify([
      {
        name: "worker",
        image: "shop/invoices:2.0",
        cpu: 256,
        memory: 512,
        essential: true,
      },
    ]),
  });
  onceAdopted(invoicesTaskDefinition, { trackLatest: true, skipDestroy: true });
  // Deploys register its revisions. Remove the next line to register them from here.
  leaveRevisionsToDeploys(invoicesTaskDefinition);

  new EcsService(scope, "invoices_service", {
    name: "invoices",
    cluster: shopApps.arn,
    taskDefinition: `${invoicesTaskDefinition.family}:${invoicesTaskDefinition.revision}`,
    desiredCount: 2,
    capacityProviderStrategy: [{ capacityProvider: shopAppsHostsProvider.name, weight: 1 }],
    orderedPlacementStrategy: [
      { type: "spread", field: "attribute:ecs.availability-zone" },
      { type: "binpack", field: "memory" },
    ],
    availabilityZoneRebalancing: "ENABLED",
    dependsOn: [shopAppsCapacityProviders],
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

  const shopPlatform = new EksCluster(scope, "shop_platform", {
    name: "shop-platform",
    version: "1.33",
    roleArn: shopPlatformRoles.cluster.arn,
    vpcConfig: {
      subnetIds: [network.appsPrivateA.id, network.appsPrivateB.id],
      securityGroupIds: [securityGroups.appsContainers.id],
      endpointPrivateAccess: true,
      publicAccessCidrs: ["203.0.113.0/24"],
    },
    kubernetesNetworkConfig: { serviceIpv4Cidr: "172.20.0.0/16" },
    accessConfig: { authenticationMode: "API" },
    enabledClusterLogTypes: ["api", "audit"],
    upgradePolicy: { supportType: "EXTENDED" },
    tags: { Team: "platform" },
    lifecycle: {
      preventDestroy: true,
      ignoreChanges: [
        // EKS upgrades it when its support ends. To set it from here, stop ignoring it.
        "version",
        // AWS does not return what was chosen at creation, and a difference would replace the cluster.
        "bootstrap_self_managed_addons",
        "access_config[0].bootstrap_cluster_creator_admin_permissions",
      ],
    },
  });

  new EksAddon(scope, "shop_platform_aws_ebs_csi_driver", {
    clusterName: shopPlatform.name,
    addonName: "aws-ebs-csi-driver",
    addonVersion: "v1.45.0-eksbuild.2",
    podIdentityAssociation: [{ serviceAccount: "ebs-csi-controller-sa", roleArn: shopPlatformRoles.storage.arn }],
    lifecycle: {
      // Whoever upgrades the cluster moves it. To set it from here, stop ignoring it.
      ignoreChanges: ["addon_version"],
    },
  });

  new EksAddon(scope, "shop_platform_coredns", {
    clusterName: shopPlatform.name,
    addonName: "coredns",
    addonVersion: "v1.12.1-eksbuild.2",
    configurationValues: JSON.stringify({ replicaCount: 3 }),
    lifecycle: {
      // Whoever upgrades the cluster moves it. To set it from here, stop ignoring it.
      ignoreChanges: ["addon_version"],
    },
  });

  new EksFargateProfile(scope, "shop_platform_jobs", {
    clusterName: shopPlatform.name,
    fargateProfileName: "jobs",
    podExecutionRoleArn: shopPlatformRoles.jobs.arn,
    subnetIds: [network.appsPrivateA.id, network.appsPrivateB.id],
    selector: [{ namespace: "jobs", labels: { runOn: "fargate" } }],
  });

  new EksNodeGroup(scope, "shop_platform_search", {
    clusterName: shopPlatform.name,
    nodeGroupName: "search",
    nodeRoleArn: shopPlatformRoles.nodes.arn,
    subnetIds: [network.appsPrivateA.id, network.appsPrivateB.id],
    version: "1.33",
    amiType: "AL2023_x86_64_STANDARD",
    capacityType: "SPOT",
    instanceTypes: ["m6i.large", "m5.large"],
    diskSize: 50,
    scalingConfig: { minSize: 2, maxSize: 8, desiredSize: 3 },
    labels: { workload: "search" },
    taint: [{ key: "dedicated", value: "search", effect: "NO_SCHEDULE" }],
    lifecycle: {
      ignoreChanges: [
        // Whoever upgrades the cluster moves it. To set it from here, stop ignoring it.
        "version",
        // Auto scaling moves it. To set it from here, stop ignoring it.
        "scaling_config[0].desired_size",
      ],
    },
  });
}
