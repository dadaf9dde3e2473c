import {
  DescribeCapacityProvidersCommand,
  ECSClient,
  type AutoScalingGroupProvider,
  type CapacityProvider,
  type InstanceRequirementsRequest,
  type ManagedInstancesProvider,
} from "@aws-sdk/client-ecs";
import type { EcsCapacityProviderConfig } from "@cdktf/provider-aws/lib/ecs-capacity-provider";
import {
  checked,
  defineGenerator,
  indexBy,
  later,
  listByToken,
  ownedBy,
  tagMap,
  unless,
  unlessAbsent,
  type Aws,
  type BlockOf,
  type Draft,
} from "../kit";
import { allClusters, deleted } from "./listings";

type ProviderDraft = Draft<EcsCapacityProviderConfig, "aws_ecs_capacity_provider">;
type TemplateDraft = BlockOf<BlockOf<ProviderDraft["managedInstancesProvider"]>["instanceLaunchTemplate"]>;

const BUILT_IN = new Set(["FARGATE", "FARGATE_SPOT"]);

export const capacityProvider = defineGenerator({
  type: "aws_ecs_capacity_provider",
  service: "ecs",
  permissions: ["ecs:DescribeCapacityProviders", "ecs:ListClusters", "ecs:DescribeClusters"],
  async list(aws) {
    const [ofAccount, clusters] = await Promise.all([describe(aws), allClusters(aws)]);
    // A provider of managed instances belongs to one cluster, and is sure to be listed only there.
    const known = new Set([...BUILT_IN, ...ofAccount.map(({ name }) => name)]);
    const holders = clusters.filter(({ capacityProviders }) => capacityProviders?.some((name) => !known.has(name)));
    const ofClusters = await Promise.all(
      holders.map(({ clusterName }) => unlessAbsent(describe(aws, clusterName), "ClusterNotFoundException")),
    );
    return [
      ...indexBy(
        [...ofAccount, ...ofClusters.flatMap((found) => found ?? [])],
        (provider) => provider.capacityProviderArn,
      ).values(),
    ];
  },
  importId: ({ capacityProviderArn }) => capacityProviderArn,
  owner: (live) => (BUILT_IN.has(live.name ?? "") ? ownedBy("AWS", "every account has it") : deleted(live)),
  identify: ({ name, capacityProviderArn }) => ({ exposes: { name, arn: capacityProviderArn } }),
  config: (live): ProviderDraft => ({
    name: live.name,
    cluster: live.cluster,
    autoScalingGroupProvider: live.autoScalingGroupProvider && autoScalingGroup(live.autoScalingGroupProvider),
    managedInstancesProvider: live.managedInstancesProvider && managedInstances(live.managedInstancesProvider),
    tags: tagMap(live.tags),
  }),
  links: {
    cluster: "aws_ecs_cluster",
    "autoScalingGroupProvider.autoScalingGroupArn": "aws_autoscaling_group",
    "managedInstancesProvider.infrastructureRoleArn": "aws_iam_role",
    "managedInstancesProvider.instanceLaunchTemplate.ec2InstanceProfileArn": "aws_iam_instance_profile",
    "managedInstancesProvider.instanceLaunchTemplate.networkConfiguration.subnets": "aws_subnet",
    "managedInstancesProvider.instanceLaunchTemplate.networkConfiguration.securityGroups": [
      "aws_security_group",
      "aws_default_security_group",
      "aws_vpc",
    ],
  },
  arn: { kind: "ecs:capacity-provider", id: "{arn}" },
  cloudFormation: { type: "AWS::ECS::CapacityProvider", otherId: true },
  physicalId: "{id|last}",
});

function describe(aws: Aws, cluster?: string): Promise<CapacityProvider[]> {
  return listByToken(
    (nextToken) =>
      aws
        .client(ECSClient)
        .send(new DescribeCapacityProvidersCommand({ cluster, include: ["TAGS"], maxResults: 10, nextToken })),
    (page) => page.capacityProviders,
    (page) => page.nextToken,
  );
}

function autoScalingGroup({
  managedScaling: scaling,
  ...live
}: AutoScalingGroupProvider): ProviderDraft["autoScalingGroupProvider"] {
  return {
    autoScalingGroupArn: live.autoScalingGroupArn,
    managedDraining: checked(live.managedDraining),
    managedTerminationProtection: checked(live.managedTerminationProtection),
    managedScaling: scaling && {
      status: checked(scaling.status),
      targetCapacity: scaling.targetCapacity,
      minimumScalingStepSize: scaling.minimumScalingStepSize,
      maximumScalingStepSize: scaling.maximumScalingStepSize,
      instanceWarmupPeriod: scaling.instanceWarmupPeriod,
    },
  };
}

function managedInstances({
  instanceLaunchTemplate: template,
  ...live
}: ManagedInstancesProvider): ProviderDraft["managedInstancesProvider"] {
  return {
    infrastructureRoleArn: live.infrastructureRoleArn,
    propagateTags: checked(live.propagateTags),
    infrastructureOptimization: { scaleInAfter: live.infrastructureOptimization?.scaleInAfter },
    instanceLaunchTemplate: template && {
      ec2InstanceProfileArn: template.ec2InstanceProfileArn,
      monitoring: checked(template.monitoring),
      ...later({ capacityOptionType: unless(template.capacityOptionType, "ON_DEMAND") }),
      networkConfiguration: {
        subnets: template.networkConfiguration?.subnets,
        securityGroups: template.networkConfiguration?.securityGroups,
      },
      storageConfiguration: { storageSizeGib: template.storageConfiguration?.storageSizeGiB },
      instanceRequirements: template.instanceRequirements && requirements(template.instanceRequirements),
    },
  };
}

function requirements(live: InstanceRequirementsRequest): TemplateDraft["instanceRequirements"] {
  return {
    vcpuCount: range(live.vCpuCount),
    memoryMib: range(live.memoryMiB),
    memoryGibPerVcpu: range(live.memoryGiBPerVCpu),
    cpuManufacturers: live.cpuManufacturers?.map(checked),
    instanceGenerations: live.instanceGenerations?.map(checked),
    allowedInstanceTypes: live.allowedInstanceTypes,
    excludedInstanceTypes: live.excludedInstanceTypes,
    bareMetal: checked(live.bareMetal),
    burstablePerformance: checked(live.burstablePerformance),
    requireHibernateSupport: live.requireHibernateSupport,
    acceleratorCount: range(live.acceleratorCount),
    acceleratorManufacturers: live.acceleratorManufacturers?.map(checked),
    acceleratorNames: live.acceleratorNames?.map(checked),
    acceleratorTypes: live.acceleratorTypes?.map(checked),
    acceleratorTotalMemoryMib: range(live.acceleratorTotalMemoryMiB),
    localStorage: checked(live.localStorage),
    localStorageTypes: live.localStorageTypes?.map(checked),
    totalLocalStorageGb: range(live.totalLocalStorageGB),
    baselineEbsBandwidthMbps: range(live.baselineEbsBandwidthMbps),
    networkBandwidthGbps: range(live.networkBandwidthGbps),
    networkInterfaceCount: range(live.networkInterfaceCount),
    spotMaxPricePercentageOverLowestPrice: live.spotMaxPricePercentageOverLowestPrice,
    onDemandMaxPricePercentageOverLowestPrice: live.onDemandMaxPricePercentageOverLowestPrice,
    maxSpotPriceAsPercentageOfOptimalOnDemandPrice: live.maxSpotPriceAsPercentageOfOptimalOnDemandPrice,
  };
}

function range(live: { min?: number; max?: number } | undefined): Record<"min" | "max", number | undefined> {
  return { min: live?.min, max: live?.max };
}
