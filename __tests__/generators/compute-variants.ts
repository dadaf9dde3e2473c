import { gzipSync } from "node:zlib";
import { ApplicationAutoScaling } from "@aws-sdk/client-application-auto-scaling";
import { AutoScaling } from "@aws-sdk/client-auto-scaling";
import { EC2, type RequestLaunchTemplateData } from "@aws-sdk/client-ec2";
import { ECS } from "@aws-sdk/client-ecs";
import { ElasticLoadBalancingV2 } from "@aws-sdk/client-elastic-load-balancing-v2";
import type { Account } from "../rig";
import { imageId, launch, type seed } from "../seeds/compute";
import { backlogMetric } from "../seeds/compute-scaling";

/** The rarer shapes of the compute types, beside the seed's everyday ones. */

type Seeded = Awaited<ReturnType<typeof seed>>;

export const gzipped = gzipSync("#cloud-config\npackages: [nginx]\n").toString("base64");
export const password = "planted-Db-pass-93f1c7";
export const templateText = '#!/bin/bash\necho "${HOME} %{x} `id`"\n';
export const latticeArn = "arn:aws:vpc-lattice:us-east-1:123456789012:targetgroup/tg-0123456789abcdef0";
const requirements = {
  VCpuCount: { Min: 2, Max: 8 },
  MemoryMiB: { Min: 4096 },
  CpuManufacturers: ["amd" as const],
};
export const serviceTarget = {
  ServiceNamespace: "ecs",
  ResourceId: "service/shop/packer",
  ScalableDimension: "ecs:service:DesiredCount",
} as const;

export async function seedVariants(account: Account, seeded: Seeded) {
  const { TargetGroups } = await account
    .client(ElasticLoadBalancingV2)
    .createTargetGroup({ Name: "pickers", Protocol: "HTTP", Port: 80, VpcId: seeded.vpcId });
  const targetGroupArn = TargetGroups![0]!.TargetGroupArn!;
  await seedGroupVariants(account.client(AutoScaling), seeded, targetGroupArn);
  await seedServiceScaling(account);
  return {
    targetGroupArn,
    ...(await seedInstanceVariants(account, seeded)),
    ...(await seedTemplateVariants(account.client(EC2), seeded)),
  };
}

async function template(ec2: EC2, LaunchTemplateName: string, LaunchTemplateData: RequestLaunchTemplateData) {
  return (await ec2.createLaunchTemplate({ LaunchTemplateName, LaunchTemplateData })).LaunchTemplate!.LaunchTemplateId!;
}

async function seedInstanceVariants(account: Account, { subnetId: SubnetId, templateId, interfaceId }: Seeded) {
  const ec2 = account.client(EC2);
  const launchedFrom = async (name: string, id: string, version: string) => {
    const instanceId = await launch(ec2, name, { SubnetId });
    const Tags = [
      { Key: "aws:ec2launchtemplate:id", Value: id },
      { Key: "aws:ec2launchtemplate:version", Value: version },
    ];
    await ec2.createTags({ Resources: [instanceId], Tags });
    return instanceId;
  };

  const { NetworkInterface: eni } = await ec2.createNetworkInterface({ SubnetId, PrivateIpAddress: "10.70.1.30" });
  const ownInterfaceId = eni!.NetworkInterfaceId!;
  const routerId = await launch(ec2, "router", {
    NetworkInterfaces: [{ DeviceIndex: 0, NetworkInterfaceId: ownInterfaceId }],
  });
  await ec2.modifyInstanceAttribute({ InstanceId: routerId, SourceDestCheck: { Value: false } });
  await ec2.modifyNetworkInterfaceAttribute({ NetworkInterfaceId: ownInterfaceId, SourceDestCheck: { Value: false } });

  const terminatedId = await launch(ec2, "old", { SubnetId });
  await ec2.terminateInstances({ InstanceIds: [terminatedId] });

  const { AllocationId } = await ec2.allocateAddress({ Domain: "vpc" });
  const onInterface = await ec2.associateAddress({ AllocationId, NetworkInterfaceId: interfaceId });
  const { AllocationId: natAllocationId } = await ec2.allocateAddress({ Domain: "vpc" });
  await ec2.createNatGateway({ SubnetId, AllocationId: natAllocationId });

  const { AutoScalingGroups } = await account
    .client(AutoScaling)
    .describeAutoScalingGroups({ AutoScalingGroupNames: ["pickers"] });
  const pickerId = AutoScalingGroups![0]!.Instances![0]!.InstanceId!;
  const { VolumeId: keptVolumeId } = await ec2.createVolume({
    AvailabilityZone: "us-east-1a",
    Size: 200,
    VolumeType: "gp2",
  });
  await ec2.attachVolume({ VolumeId: keptVolumeId, InstanceId: pickerId, Device: "/dev/sdg" });

  const { VolumeId: scratchVolumeId } = await ec2.createVolume({ AvailabilityZone: "us-east-1a", Size: 10 });
  await ec2.attachVolume({ VolumeId: scratchVolumeId, InstanceId: pickerId, Device: "/dev/sdh" });
  await ec2.modifyInstanceAttribute({
    InstanceId: pickerId,
    BlockDeviceMappings: [{ DeviceName: "/dev/sdh", Ebs: { DeleteOnTermination: true } }],
  });

  return {
    scratchVolumeId: scratchVolumeId!,
    routerId,
    ownInterfaceId,
    terminatedId,
    pickerId,
    keptVolumeId: keptVolumeId!,
    natAllocationId: natAllocationId!,
    interfaceAssociationId: onInterface.AssociationId!,
    fromTemplateId: await launchedFrom("from-template", templateId, "1"),
    fromDeletedVersionId: await launchedFrom("from-deleted-version", templateId, "9"),
    fromDeletedTemplateId: await launchedFrom("from-deleted-template", "lt-0123456789abcdef0", "1"),
    multiAddressId: await launch(ec2, "multi-address", {
      NetworkInterfaces: [{ DeviceIndex: 0, SubnetId, PrivateIpAddress: "10.70.1.50" }],
    }).then(async (id) => {
      const { NetworkInterfaces } = await ec2.describeNetworkInterfaces({
        Filters: [{ Name: "attachment.instance-id", Values: [id] }],
      });
      await ec2.assignPrivateIpAddresses({
        NetworkInterfaceId: NetworkInterfaces![0]!.NetworkInterfaceId,
        PrivateIpAddresses: ["10.70.1.40"],
      });
      return id;
    }),
    gzippedId: await launch(ec2, "gzipped", { SubnetId, UserData: gzipped }),
    secretId: await launch(ec2, "secretive", {
      SubnetId,
      UserData: btoa(`#!/bin/bash\nexport DB_PASSWORD=${password}\n`),
    }),
    spotId: await launch(ec2, "spot", {
      SubnetId,
      UserData: btoa(templateText),
      InstanceMarketOptions: {
        MarketType: "spot",
        SpotOptions: { SpotInstanceType: "persistent", InstanceInterruptionBehavior: "stop", MaxPrice: "0.010000" },
      },
    }),
  };
}

async function seedTemplateVariants(ec2: EC2, { subnetId, groupId }: Seeded) {
  const richTemplateId = await template(ec2, "rich", { InstanceType: "m5.large" });
  await ec2.createLaunchTemplateVersion({
    LaunchTemplateId: richTemplateId,
    LaunchTemplateData: {
      InstanceRequirements: { ...requirements, AcceleratorCount: { Max: 0 }, BurstablePerformance: "excluded" },
      CreditSpecification: { CpuCredits: "unlimited" },
      NetworkInterfaces: [
        {
          DeviceIndex: 0,
          SubnetId: subnetId,
          Groups: [groupId],
          AssociatePublicIpAddress: false,
          Ipv4PrefixCount: 1,
          ConnectionTrackingSpecification: { TcpEstablishedTimeout: 600 },
          EnaSrdSpecification: { EnaSrdEnabled: true, EnaSrdUdpSpecification: { EnaSrdUdpEnabled: false } },
        },
      ],
      Placement: { GroupName: "search-nodes", Tenancy: "default" },
      InstanceMarketOptions: { MarketType: "spot", SpotOptions: { MaxPrice: "0.2" } },
      CapacityReservationSpecification: { CapacityReservationPreference: "none" },
      CpuOptions: { CoreCount: 2, ThreadsPerCore: 1 },
      EnclaveOptions: { Enabled: false },
      HibernationOptions: { Configured: false },
      MaintenanceOptions: { AutoRecovery: "default" },
      PrivateDnsNameOptions: { EnableResourceNameDnsARecord: false },
      DisableApiStop: true,
      InstanceInitiatedShutdownBehavior: "terminate",
    },
  });
  return {
    richTemplateId,
    blankTemplateId: await template(ec2, "blank-placement", { ImageId: imageId, Placement: { GroupName: "" } }),
  };
}

const queries = [
  { Id: "backlog", MetricStat: { Metric: backlogMetric, Stat: "Sum" }, ReturnData: false },
  { Id: "each", Expression: "backlog / 10", Label: "Backlog each", ReturnData: true },
];

async function seedGroupVariants(scaling: AutoScaling, { subnetId, templateId }: Seeded, targetGroupArn: string) {
  const group = (AutoScalingGroupName: string, rest = {}) =>
    scaling.createAutoScalingGroup({
      AutoScalingGroupName,
      MinSize: 0,
      MaxSize: 4,
      VPCZoneIdentifier: subnetId,
      LaunchTemplate: { LaunchTemplateId: templateId, Version: "1" },
      ...rest,
    });
  await group("balanced", { TargetGroupARNs: [targetGroupArn], HealthCheckType: "ELB", DefaultCooldown: 90 });
  await group("meshed", { TrafficSources: [{ Identifier: latticeArn, Type: "vpc-lattice" }] });
  await group("eks-nodes", { Tags: [{ Key: "eks:nodegroup-name", Value: "general" }] });
  await group("CodeDeploy_web_d-1", { Tags: [{ Key: "CodeDeployProvisioningDeploymentId", Value: "d-1" }] });
  await group("flexible", {
    VPCZoneIdentifier: undefined,
    AvailabilityZones: ["us-east-1b"],
    LaunchTemplate: undefined,
    DesiredCapacityType: "vcpu",
    AvailabilityZoneDistribution: { CapacityDistributionStrategy: "balanced-only" },
    CapacityReservationSpecification: { CapacityReservationPreference: "none" },
    MixedInstancesPolicy: {
      LaunchTemplate: {
        LaunchTemplateSpecification: { LaunchTemplateId: templateId, Version: "1" },
        Overrides: [{ InstanceRequirements: requirements }],
      },
    },
  });

  const AutoScalingGroupName = "flexible";
  await scaling.putWarmPool({ AutoScalingGroupName });
  const policy = (PolicyName: string, PolicyType: string, rest: object) =>
    scaling.putScalingPolicy({ AutoScalingGroupName, PolicyName, PolicyType, ...rest });
  await policy("shrink", "SimpleScaling", {
    AdjustmentType: "ExactCapacity",
    ScalingAdjustment: 0,
    Cooldown: 60,
    Enabled: false,
  });
  await policy("bytes", "StepScaling", {
    AdjustmentType: "PercentChangeInCapacity",
    MinAdjustmentMagnitude: 2,
    StepAdjustments: [{ MetricIntervalLowerBound: 5_000_000, ScalingAdjustment: 50 }],
  });
  await policy("math", "TargetTrackingScaling", {
    TargetTrackingConfiguration: {
      TargetValue: 2.5,
      DisableScaleIn: true,
      CustomizedMetricSpecification: { Metrics: queries },
    },
  });
  await policy("forecast", "PredictiveScaling", {
    PredictiveScalingConfiguration: {
      Mode: "ForecastAndScale",
      SchedulingBufferTime: 0,
      MaxCapacityBreachBehavior: "HonorMaxCapacity",
      MetricSpecifications: [
        {
          TargetValue: 40,
          PredefinedScalingMetricSpecification: { PredefinedMetricType: "ASGAverageCPUUtilization" },
          CustomizedLoadMetricSpecification: { MetricDataQueries: queries },
        },
      ],
    },
  });
  const schedule = { AutoScalingGroupName, StartTime: new Date("2099-11-27T05:00:00Z"), DesiredCapacity: 0 };
  await scaling.putScheduledUpdateGroupAction({ ...schedule, ScheduledActionName: "stocktake" });
  await scaling.putScheduledUpdateGroupAction({ ...schedule, ScheduledActionName: "on/off" });
  await scaling.putLifecycleHook({
    AutoScalingGroupName,
    LifecycleHookName: "CodeDeploy-managed-automatic-launch-deployment-hook-web",
    LifecycleTransition: "autoscaling:EC2_INSTANCE_LAUNCHING",
  });

  await scaling.createLaunchConfiguration({
    LaunchConfigurationName: "image-gone",
    ImageId: "ami-0123456789abcdef0",
    InstanceType: "t3.micro",
    BlockDeviceMappings: [
      { DeviceName: "/dev/xvda", Ebs: { VolumeSize: 20, DeleteOnTermination: true } },
      { DeviceName: "/dev/sdc", NoDevice: true },
    ],
  });
  await scaling.createLaunchConfiguration({
    LaunchConfigurationName: "sparse",
    ImageId: imageId,
    InstanceType: "t3.micro",
    UserData: gzipped,
    BlockDeviceMappings: [
      { DeviceName: "/dev/sda1", Ebs: { VolumeSize: 20 } },
      { DeviceName: "/dev/sdf", Ebs: { VolumeSize: 50 } },
    ],
  });
}

async function seedServiceScaling(account: Account) {
  const ecs = account.client(ECS);
  await ecs.createCluster({ clusterName: "shop" });
  await ecs.registerTaskDefinition({
    family: "packer",
    containerDefinitions: [{ name: "packer", image: "packer", memory: 128 }],
  });
  await ecs.createService({ cluster: "shop", serviceName: "packer", taskDefinition: "packer", desiredCount: 0 });

  const scaling = account.client(ApplicationAutoScaling);
  await scaling.registerScalableTarget({
    ...serviceTarget,
    MinCapacity: 0,
    MaxCapacity: 9,
    SuspendedState: { DynamicScalingInSuspended: true },
  });
  await scaling.putScheduledAction({
    ...serviceTarget,
    ScheduledActionName: "night",
    Schedule: "cron(0 22 * * ? *)",
    ScalableTargetAction: { MaxCapacity: 2 },
  });
  await scaling.putScalingPolicy({
    ...serviceTarget,
    PolicyName: "steps",
    PolicyType: "StepScaling",
    StepScalingPolicyConfiguration: {
      AdjustmentType: "ChangeInCapacity",
      Cooldown: 60,
      MetricAggregationType: "Average",
      StepAdjustments: [
        { MetricIntervalUpperBound: 0, ScalingAdjustment: -1 },
        { MetricIntervalLowerBound: 5_000_000, ScalingAdjustment: 2 },
      ],
    },
  });
  await scaling.putScalingPolicy({
    ...serviceTarget,
    PolicyName: "math",
    PolicyType: "TargetTrackingScaling",
    TargetTrackingScalingPolicyConfiguration: { TargetValue: 10, CustomizedMetricSpecification: { Metrics: queries } },
  });
  await scaling.putScalingPolicy({
    ...serviceTarget,
    PolicyName: "forecast",
    PolicyType: "PredictiveScaling",
    PredictiveScalingPolicyConfiguration: {
      Mode: "ForecastOnly",
      MetricSpecifications: [
        {
          TargetValue: 40.5,
          PredefinedScalingMetricSpecification: { PredefinedMetricType: "ECSServiceAverageCPUUtilization" },
          CustomizedLoadMetricSpecification: { MetricDataQueries: queries },
        },
      ],
    },
  });
}
