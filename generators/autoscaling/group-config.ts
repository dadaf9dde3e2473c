import type { AutoScalingGroup, LaunchTemplateSpecification, MixedInstancesPolicy } from "@aws-sdk/client-auto-scaling";
import type { AutoscalingGroupConfig } from "@cdktf/provider-aws/lib/autoscaling-group";
import { instanceRequirements } from "../ec2/instance-requirements";
import { checked, keep, unless, waive, type BlockOf, type Draft, type Waived } from "../kit";

type GroupDraft = Draft<AutoscalingGroupConfig, "aws_autoscaling_group">;

const namedById = waive("the id names the template");
const terraformOnly = waive("it only steers Terraform");

function templateSpecification(template: LaunchTemplateSpecification | undefined): {
  launchTemplateId: string | undefined;
  launchTemplateName: Waived;
  version: string | undefined;
} {
  return { launchTemplateId: template?.LaunchTemplateId, launchTemplateName: namedById, version: template?.Version };
}

function mixedInstances({
  InstancesDistribution: split = {},
  LaunchTemplate,
}: MixedInstancesPolicy): BlockOf<GroupDraft["mixedInstancesPolicy"]> {
  return {
    instancesDistribution: {
      onDemandAllocationStrategy: split.OnDemandAllocationStrategy,
      onDemandBaseCapacity: split.OnDemandBaseCapacity,
      onDemandPercentageAboveBaseCapacity: split.OnDemandPercentageAboveBaseCapacity,
      spotAllocationStrategy: split.SpotAllocationStrategy,
      spotInstancePools: split.SpotInstancePools,
      spotMaxPrice: split.SpotMaxPrice,
    },
    launchTemplate: {
      launchTemplateSpecification: templateSpecification(LaunchTemplate?.LaunchTemplateSpecification),
      override: LaunchTemplate?.Overrides?.map((override) => ({
        instanceType: override.InstanceType,
        weightedCapacity: override.WeightedCapacity,
        instanceRequirements: instanceRequirements(override.InstanceRequirements),
        launchTemplateSpecification: templateSpecification(override.LaunchTemplateSpecification),
      })),
    },
  };
}

/** Only `trafficSource` can name a VPC Lattice target group, and it excludes the other two forms. */
function traffic(group: AutoScalingGroup): Pick<GroupDraft, "loadBalancers" | "targetGroupArns" | "trafficSource"> {
  const sources = group.TrafficSources?.some(({ Type }) => Type === "vpc-lattice") ? group.TrafficSources : undefined;
  return {
    loadBalancers: sources ? undefined : group.LoadBalancerNames,
    targetGroupArns: sources ? undefined : group.TargetGroupARNs,
    trafficSource: sources?.map(({ Identifier, Type }) => ({ identifier: Identifier, type: Type })),
  };
}

function warmPool({ WarmPoolConfiguration: pool }: AutoScalingGroup): GroupDraft["warmPool"] {
  return (
    pool && {
      poolState: checked(pool.PoolState ?? "Stopped"),
      minSize: pool.MinSize || undefined,
      maxGroupPreparedCapacity: keep(unless(pool.MaxGroupPreparedCapacity, -1)),
      instanceReusePolicy: pool.InstanceReusePolicy && {
        reuseOnScaleIn: pool.InstanceReusePolicy.ReuseOnScaleIn ?? false,
      },
    }
  );
}

export function groupConfig(group: AutoScalingGroup): GroupDraft {
  const { LaunchTemplate: template, InstanceMaintenancePolicy: maintenance, TerminationPolicies: termination } = group;
  const reservation = group.CapacityReservationSpecification;
  return {
    name: group.AutoScalingGroupName,
    minSize: group.MinSize,
    maxSize: group.MaxSize,
    desiredCapacity: waive("scaling moves it"),
    desiredCapacityType: checked(group.DesiredCapacityType),
    vpcZoneIdentifier: group.VPCZoneIdentifier ? group.VPCZoneIdentifier.split(",") : undefined,
    availabilityZones: group.VPCZoneIdentifier ? undefined : group.AvailabilityZones,
    launchConfiguration: group.LaunchConfigurationName,
    launchTemplate: template && { id: template.LaunchTemplateId, version: template.Version, name: namedById },
    mixedInstancesPolicy: group.MixedInstancesPolicy && mixedInstances(group.MixedInstancesPolicy),
    ...traffic(group),
    healthCheckType: unless(group.HealthCheckType, "EC2"),
    healthCheckGracePeriod: keep(unless(group.HealthCheckGracePeriod ?? 0, 300)),
    defaultCooldown: unless(group.DefaultCooldown, 300),
    defaultInstanceWarmup: group.DefaultInstanceWarmup,
    maxInstanceLifetime: group.MaxInstanceLifetime || undefined,
    capacityRebalance: group.CapacityRebalance || undefined,
    protectFromScaleIn: group.NewInstancesProtectedFromScaleIn || undefined,
    terminationPolicies: termination?.join() === "Default" ? undefined : termination,
    suspendedProcesses: group.SuspendedProcesses?.map((process) => process.ProcessName),
    enabledMetrics: group.EnabledMetrics?.map((metric) => metric.Metric),
    metricsGranularity: unless(group.EnabledMetrics?.[0]?.Granularity, "1Minute"),
    placementGroup: group.PlacementGroup,
    context: group.Context,
    serviceLinkedRoleArn: group.ServiceLinkedRoleARN?.endsWith("/AWSServiceRoleForAutoScaling")
      ? undefined
      : group.ServiceLinkedRoleARN,
    availabilityZoneDistribution: {
      capacityDistributionStrategy: checked(
        unless(group.AvailabilityZoneDistribution?.CapacityDistributionStrategy, "balanced-best-effort"),
      ),
    },
    capacityReservationSpecification: {
      capacityReservationPreference: checked(unless(reservation?.CapacityReservationPreference, "default")),
      capacityReservationTarget: {
        capacityReservationIds: reservation?.CapacityReservationTarget?.CapacityReservationIds,
        capacityReservationResourceGroupArns:
          reservation?.CapacityReservationTarget?.CapacityReservationResourceGroupArns,
      },
    },
    instanceMaintenancePolicy: maintenance && {
      minHealthyPercentage: maintenance.MinHealthyPercentage,
      maxHealthyPercentage: maintenance.MaxHealthyPercentage,
    },
    warmPool: warmPool(group),
    tag: group.Tags?.map(({ Key, Value, PropagateAtLaunch }) => ({
      key: Key,
      value: Value ?? "",
      propagateAtLaunch: PropagateAtLaunch ?? false,
    })),

    namePrefix: waive("the name is written"),
    initialLifecycleHook: waive("it replaces the group; each hook is its own aws_autoscaling_lifecycle_hook"),
    forceDelete: terraformOnly,
    forceDeleteWarmPool: terraformOnly,
    ignoreFailedScalingActivities: terraformOnly,
    instanceRefresh: terraformOnly,
    minElbCapacity: terraformOnly,
    waitForCapacityTimeout: terraformOnly,
    waitForElbCapacity: terraformOnly,
  };
}
