import { EcrLifecyclePolicy } from "@cdktf/provider-aws/lib/ecr-lifecycle-policy";
import { EcrRepositoryPolicy } from "@cdktf/provider-aws/lib/ecr-repository-policy";
import { EcsClusterCapacityProviders } from "@cdktf/provider-aws/lib/ecs-cluster-capacity-providers";
import { EksFargateProfile } from "@cdktf/provider-aws/lib/eks-fargate-profile";
import type { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import type { Construct } from "constructs";
import type { AutoscalingGroup } from "../../aws/autoscaling-group";
import type { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { EcrRepository } from "../../aws/ecr-repository";
import { EcsCapacityProvider } from "../../aws/ecs-capacity-provider";
import { EcsCluster } from "../../aws/ecs-cluster";
import { EcsService } from "../../aws/ecs-service";
import { EcsTaskDefinition } from "../../aws/ecs-task-definition";
import { EksAddon } from "../../aws/eks-addon";
import { EksCluster } from "../../aws/eks-cluster";
import { EksNodeGroup } from "../../aws/eks-node-group";
import type { LbTargetGroup } from "../../aws/lb-target-group";
import type { Subnet } from "../../aws/subnet";
import { onceAdopted } from "../../lib/adoption";
import { leaveRevisionsToDeploys } from "../../lib/task-definitions";

interface Dependencies {
  appsContainers: SecurityGroup;
  appsPrivateA: Subnet;
  appsPrivateB: Subnet;
  checkoutTargetGroup: LbTargetGroup;
  ecsCheckout: CloudwatchLogGroup;
  shopAppsHostsAutoscalingGroup: AutoscalingGroup;
}

export function containers(
  scope: Construct,
  {
    appsContainers,
    appsPrivateA,
    appsPrivateB,
    checkoutTargetGroup,
    ecsCheckout,
    shopAppsHostsAutoscalingGroup,
  }: Dependencies,
) {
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
          Principal: { AWS: "arn:aws:iam::111122223333:root" },
          Action: ["ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"],
        },
      ],
    }),
  });

  const shopAppsHostsProvider = new EcsCapacityProvider(scope, "shop_apps_hosts_provider", {
    name: "shop-apps-hosts",
    autoScalingGroupProvider: {
      autoScalingGroupArn: shopAppsHostsAutoscalingGroup.arn,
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
    executionRoleArn: "arn:aws:iam::111122223333:role/checkout-task",
    taskRoleArn: "arn:aws:iam::111122223333:role/checkout-task",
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
            "awslogs-region": "us-east-1",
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

  new EcsService(scope, "shop_apps_checkout", {
    name: "checkout",
    cluster: shopApps.arn,
    taskDefinition: `${checkoutTaskDefinition.family}:${checkoutTaskDefinition.revision}`,
    desiredCount: 3,
    launchType: "FARGATE",
    networkConfiguration: { subnets: [appsPrivateA.id, appsPrivateB.id], securityGroups: [appsContainers.id] },
    loadBalancer: [{ targetGroupArn: checkoutTargetGroup.arn, containerName: "app", containerPort: 8080 }],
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

  const invoices = new EcsTaskDefinition(scope, "invoices", {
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
  onceAdopted(invoices, { trackLatest: true, skipDestroy: true });
  // Deploys register its revisions. Remove the next line to register them from here.
  leaveRevisionsToDeploys(invoices);

  new EcsService(scope, "shop_apps_invoices", {
    name: "invoices",
    cluster: shopApps.arn,
    taskDefinition: `${invoices.family}:${invoices.revision}`,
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
    roleArn: "arn:aws:iam::111122223333:role/shop-platform-cluster",
    vpcConfig: {
      subnetIds: [appsPrivateA.id, appsPrivateB.id],
      securityGroupIds: [appsContainers.id],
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
    podIdentityAssociation: [
      { serviceAccount: "ebs-csi-controller-sa", roleArn: "arn:aws:iam::111122223333:role/shop-platform-storage" },
    ],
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
    podExecutionRoleArn: "arn:aws:iam::111122223333:role/shop-platform-jobs",
    subnetIds: [appsPrivateA.id, appsPrivateB.id],
    selector: [{ namespace: "jobs", labels: { runOn: "fargate" } }],
  });

  new EksNodeGroup(scope, "shop_platform_search", {
    clusterName: shopPlatform.name,
    nodeGroupName: "search",
    nodeRoleArn: "arn:aws:iam::111122223333:role/shop-platform-nodes",
    subnetIds: [appsPrivateA.id, appsPrivateB.id],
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
