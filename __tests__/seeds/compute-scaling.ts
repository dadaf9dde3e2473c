import { ApplicationAutoScaling } from "@aws-sdk/client-application-auto-scaling";
import { AutoScaling } from "@aws-sdk/client-auto-scaling";
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { EC2 } from "@aws-sdk/client-ec2";
import type { Account } from "../rig";
import { named } from "./connectivity";

/** The parts of the compute seed that scale. */

type Base = { subnetId: string; groupId: string; imageId: string };

export const pickerScript = "#!/bin/bash\nsystemctl enable --now picker\n";
export const backlogMetric = {
  Namespace: "AWS/SQS",
  MetricName: "ApproximateNumberOfMessagesVisible",
  Dimensions: [{ Name: "QueueName", Value: "pick-lists" }],
};

export async function seedGroups(account: Account, base: Base) {
  const templateId = await seedTemplate(account.client(EC2), base);
  const scaling = account.client(AutoScaling);
  await seedPickers(scaling, base, templateId);
  await seedRenderers(scaling, base, templateId);
  await seedLabelPrinters(scaling, base);
  return { templateId };
}

async function seedTemplate(ec2: EC2, { groupId, imageId }: Base) {
  const { LaunchTemplate: template } = await ec2.createLaunchTemplate({
    LaunchTemplateName: "fulfilment-worker",
    VersionDescription: "Picker 4.2",
    TagSpecifications: [{ ResourceType: "launch-template", Tags: [{ Key: "Team", Value: "fulfilment" }] }],
    LaunchTemplateData: {
      ImageId: imageId,
      InstanceType: "t3.medium",
      KeyName: "fulfilment-ops",
      IamInstanceProfile: { Name: "fulfilment-host" },
      SecurityGroupIds: [groupId],
      UserData: btoa(pickerScript),
      EbsOptimized: false,
      Monitoring: { Enabled: false },
      CreditSpecification: { CpuCredits: "standard" },
      MetadataOptions: { HttpTokens: "required" },
      BlockDeviceMappings: [
        {
          DeviceName: "/dev/sda1",
          Ebs: { VolumeSize: 30, VolumeType: "gp3", Encrypted: true, DeleteOnTermination: true },
        },
      ],
      TagSpecifications: named("instance", "fulfilment-worker"),
    },
  });
  return template!.LaunchTemplateId!;
}

async function seedPickers(scaling: AutoScaling, { subnetId }: Base, LaunchTemplateId: string) {
  const group = { AutoScalingGroupName: "pickers" };
  await scaling.createAutoScalingGroup({
    ...group,
    MinSize: 1,
    MaxSize: 6,
    DesiredCapacity: 1,
    VPCZoneIdentifier: subnetId,
    LaunchTemplate: { LaunchTemplateId, Version: "$Latest" },
    HealthCheckGracePeriod: 120,
    DefaultInstanceWarmup: 60,
    MaxInstanceLifetime: 604800,
    TerminationPolicies: ["OldestLaunchTemplate", "Default"],
    InstanceMaintenancePolicy: { MinHealthyPercentage: 100, MaxHealthyPercentage: 150 },
    Tags: [{ Key: "Team", Value: "fulfilment", PropagateAtLaunch: true }],
  });
  await scaling.enableMetricsCollection({ ...group, Granularity: "1Minute", Metrics: ["GroupInServiceInstances"] });
  await scaling.putWarmPool({ ...group, MinSize: 1, InstanceReusePolicy: { ReuseOnScaleIn: true } });
  await scaling.putScalingPolicy({
    ...group,
    PolicyName: "cpu",
    PolicyType: "TargetTrackingScaling",
    TargetTrackingConfiguration: {
      TargetValue: 55,
      PredefinedMetricSpecification: { PredefinedMetricType: "ASGAverageCPUUtilization" },
    },
  });
  await scaling.putScalingPolicy({
    ...group,
    PolicyName: "backlog",
    PolicyType: "StepScaling",
    AdjustmentType: "ChangeInCapacity",
    MetricAggregationType: "Maximum",
    StepAdjustments: [
      { MetricIntervalLowerBound: 0, MetricIntervalUpperBound: 500, ScalingAdjustment: 1 },
      { MetricIntervalLowerBound: 500, ScalingAdjustment: 3 },
    ],
  });
  await scaling.putScheduledUpdateGroupAction({
    ...group,
    ScheduledActionName: "morning-shift",
    Recurrence: "0 6 * * 1-5",
    TimeZone: "America/New_York",
    MinSize: 2,
  });
  await scaling.putLifecycleHook({
    ...group,
    LifecycleHookName: "finish-picks",
    LifecycleTransition: "autoscaling:EC2_INSTANCE_TERMINATING",
    HeartbeatTimeout: 600,
    DefaultResult: "CONTINUE",
    NotificationMetadata: '{"drain":true}',
  });
}

/** The group of an ECS capacity provider, with what ECS adds to it. */
async function seedRenderers(scaling: AutoScaling, { subnetId }: Base, LaunchTemplateId: string) {
  const group = { AutoScalingGroupName: "invoice-renderers" };
  await scaling.createAutoScalingGroup({
    ...group,
    MinSize: 0,
    MaxSize: 20,
    VPCZoneIdentifier: subnetId,
    CapacityRebalance: true,
    NewInstancesProtectedFromScaleIn: true,
    HealthCheckGracePeriod: 0,
    MixedInstancesPolicy: {
      InstancesDistribution: {
        OnDemandBaseCapacity: 1,
        OnDemandPercentageAboveBaseCapacity: 0,
        SpotAllocationStrategy: "price-capacity-optimized",
      },
      LaunchTemplate: {
        LaunchTemplateSpecification: { LaunchTemplateId, Version: "$Default" },
        Overrides: [
          { InstanceType: "m5.xlarge", WeightedCapacity: "2" },
          { InstanceType: "c5.large", WeightedCapacity: "1" },
        ],
      },
    },
    Tags: [{ Key: "AmazonECSManaged", Value: "", PropagateAtLaunch: true }],
  });
  await scaling.putScalingPolicy({
    ...group,
    PolicyName: "ECSManagedAutoScalingPolicy-5d1c9a0e",
    PolicyType: "TargetTrackingScaling",
    TargetTrackingConfiguration: {
      TargetValue: 100,
      CustomizedMetricSpecification: {
        Namespace: "AWS/ECS/ManagedScaling",
        MetricName: "CapacityProviderReservation",
        Statistic: "Average",
      },
    },
  });
  await scaling.putLifecycleHook({
    ...group,
    LifecycleHookName: "ecs-managed-draining-termination-hook",
    LifecycleTransition: "autoscaling:EC2_INSTANCE_TERMINATING",
  });
}

async function seedLabelPrinters(scaling: AutoScaling, { subnetId, groupId, imageId }: Base) {
  await scaling.createLaunchConfiguration({
    LaunchConfigurationName: "label-printers-v7",
    ImageId: imageId,
    InstanceType: "m5.large",
    KeyName: "fulfilment-ops",
    SecurityGroups: [groupId],
    UserData: btoa(pickerScript),
    InstanceMonitoring: { Enabled: false },
    MetadataOptions: { HttpEndpoint: "enabled", HttpTokens: "required", HttpPutResponseHopLimit: 1 },
    BlockDeviceMappings: [
      { DeviceName: "/dev/sda1", Ebs: { VolumeSize: 20, VolumeType: "gp3", DeleteOnTermination: true } },
      { DeviceName: "/dev/sdf", Ebs: { VolumeSize: 100, Encrypted: true, DeleteOnTermination: false } },
      { DeviceName: "/dev/sdb", VirtualName: "ephemeral0" },
    ],
  });
  const group = { AutoScalingGroupName: "label-printers" };
  await scaling.createAutoScalingGroup({
    ...group,
    MinSize: 0,
    MaxSize: 2,
    VPCZoneIdentifier: subnetId,
    LaunchConfigurationName: "label-printers-v7",
  });
  await scaling.suspendProcesses({ ...group, ScalingProcesses: ["AZRebalance"] });
}

export async function seedApplicationScaling(account: Account) {
  await account.client(DynamoDB).createTable({
    TableName: "bin-locations",
    AttributeDefinitions: [{ AttributeName: "sku", AttributeType: "S" }],
    KeySchema: [{ AttributeName: "sku", KeyType: "HASH" }],
    ProvisionedThroughput: { ReadCapacityUnits: 5, WriteCapacityUnits: 5 },
  });
  const scaling = account.client(ApplicationAutoScaling);
  const target = {
    ServiceNamespace: "dynamodb",
    ResourceId: "table/bin-locations",
    ScalableDimension: "dynamodb:table:ReadCapacityUnits",
  } as const;
  await scaling.registerScalableTarget({ ...target, MinCapacity: 5, MaxCapacity: 200, Tags: { Team: "fulfilment" } });
  const PolicyName = "DynamoDBReadCapacityUtilization:table/bin-locations";
  await scaling.putScalingPolicy({
    ...target,
    PolicyName,
    PolicyType: "TargetTrackingScaling",
    TargetTrackingScalingPolicyConfiguration: {
      TargetValue: 70,
      ScaleInCooldown: 120,
      PredefinedMetricSpecification: { PredefinedMetricType: "DynamoDBReadCapacityUtilization" },
    },
  });
  const targetId = Object.values(target).join("/");
  return { targetId, targetPolicyId: `${targetId}/${PolicyName}` };
}
