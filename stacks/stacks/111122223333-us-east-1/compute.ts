import { AutoscalingSchedule } from "@cdktf/provider-aws/lib/autoscaling-schedule";
import { DataAwsIamInstanceProfile } from "@cdktf/provider-aws/lib/data-aws-iam-instance-profile";
import { EbsVolume } from "@cdktf/provider-aws/lib/ebs-volume";
import { EipAssociation } from "@cdktf/provider-aws/lib/eip-association";
import { KeyPair } from "@cdktf/provider-aws/lib/key-pair";
import { NetworkInterfaceAttachmentA } from "@cdktf/provider-aws/lib/network-interface-attachment";
import { VolumeAttachment } from "@cdktf/provider-aws/lib/volume-attachment";
import type { Construct } from "constructs";
import { AutoscalingGroup } from "../../aws/autoscaling-group";
import { AutoscalingLifecycleHook } from "../../aws/autoscaling-lifecycle-hook";
import { AutoscalingPolicy } from "../../aws/autoscaling-policy";
import { Instance } from "../../aws/instance";
import { LaunchConfiguration } from "../../aws/launch-configuration";
import { LaunchTemplate } from "../../aws/launch-template";
import { PlacementGroup } from "../../aws/placement-group";
import { AwsStack } from "../../lib/aws-stack";
import { fileBase64 } from "../../lib/files";
import type { NetworkResources } from "./network";
import type { SecurityGroups } from "./security-groups";

const bastionInstanceAmi = "ami-12c6146b";

export function addCompute(scope: Construct, network: NetworkResources, securityGroups: SecurityGroups) {
  const { account, region } = AwsStack.of(scope);

  const fulfilmentHostInstanceProfile = new DataAwsIamInstanceProfile(scope, "fulfilment_host_instance_profile", {
    name: "fulfilment-host",
  });

  const fulfilmentOps = new KeyPair(scope, "fulfilment_ops", {
    keyName: "fulfilment-ops",
    publicKey: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g fulfilment-ops",
    lifecycle: {
      // Import does not read it, and a change replaces the key pair.
      ignoreChanges: ["public_key"],
    },
  });

  const bastionInstance = new Instance(scope, "bastion_instance", {
    ami: bastionInstanceAmi,
    instanceType: "t3.micro",
    keyName: fulfilmentOps.keyName,
    iamInstanceProfile: fulfilmentHostInstanceProfile.name,
    subnetId: network.fulfilmentA.id,
    privateIp: "10.70.1.10",
    vpcSecurityGroupIds: [securityGroups.fulfilmentHosts.id],
    sourceDestCheck: false,
    userData: "#!/bin/bash\ndnf install -y postgresql15\n",
    rootBlockDevice: { volumeType: "gp2", volumeSize: 8 },
    creditSpecification: { cpuCredits: "standard" },
    metadataOptions: { httpTokens: "required", httpPutResponseHopLimit: 2 },
    tags: { Name: "bastion" },
  });

  const searchNodes = new PlacementGroup(scope, "search_nodes", {
    name: "search-nodes",
    strategy: "partition",
    partitionCount: 3,
  });

  const search1Instance = new Instance(scope, "search_1_instance", {
    ami: bastionInstanceAmi,
    instanceType: "r5.xlarge",
    subnetId: network.fulfilmentA.id,
    privateIp: "10.70.1.20",
    vpcSecurityGroupIds: [securityGroups.fulfilmentHosts.id],
    monitoring: true,
    ebsOptimized: true,
    disableApiTermination: true,
    placementGroup: searchNodes.name,
    placementPartitionNumber: 2,
    rootBlockDevice: {
      volumeType: "gp3",
      volumeSize: 40,
      encrypted: true,
      kmsKeyId: `arn:aws:kms:${region}:${account}:key/df2fbee5-22b8-4b2b-9461-ec288ab6aa14`,
      tags: { Name: "search-1-root" },
    },
    cpuOptions: { coreCount: 2, threadsPerCore: 1 },
    maintenanceOptions: { autoRecovery: "disabled" },
    metadataOptions: { httpTokens: "optional", httpPutResponseHopLimit: 1 },
    privateDnsNameOptions: { hostnameType: "resource-name", enableResourceNameDnsARecord: true },
    tags: { Name: "search-1" },
  });

  new NetworkInterfaceAttachmentA(scope, "search_1_instance_search_replication", {
    instanceId: search1Instance.id,
    networkInterfaceId: securityGroups.searchReplication.id,
    deviceIndex: 1,
  });

  const searchIndex = new EbsVolume(scope, "search_index", {
    availabilityZone: `${region}a`,
    type: "gp3",
    size: 500,
    iops: 6000,
    throughput: 250,
    encrypted: true,
    kmsKeyId: `arn:aws:kms:${region}:${account}:key/df2fbee5-22b8-4b2b-9461-ec288ab6aa14`,
    tags: { Name: "search-index" },
    lifecycle: { preventDestroy: true },
  });

  new VolumeAttachment(scope, "search_index_attachment", {
    instanceId: search1Instance.id,
    volumeId: searchIndex.id,
    deviceName: "/dev/sdf",
  });

  const fulfilmentWorkerLaunchTemplate = new LaunchTemplate(scope, "fulfilment_worker_launch_template", {
    name: "fulfilment-worker",
    description: "Picker 4.2",
    imageId: bastionInstanceAmi,
    instanceType: "t3.medium",
    keyName: fulfilmentOps.keyName,
    iamInstanceProfile: { name: fulfilmentHostInstanceProfile.name },
    vpcSecurityGroupIds: [securityGroups.fulfilmentHosts.id],
    userData: fileBase64(`files/${account}-${region}/fulfilment_worker_launch_template.user_data.sh`),
    ebsOptimized: "false",
    blockDeviceMappings: [
      {
        deviceName: "/dev/sda1",
        ebs: {
          volumeType: "gp3",
          volumeSize: 30,
          encrypted: "true",
          deleteOnTermination: "true",
        },
      },
    ],
    creditSpecification: { cpuCredits: "standard" },
    monitoring: { enabled: false },
    metadataOptions: { httpTokens: "required" },
    tagSpecifications: [{ resourceType: "instance", tags: { Name: "fulfilment-worker" } }],
    tags: { Team: "fulfilment" },
    lifecycle: {
      // Your deployments move it. To set it from here, stop ignoring it.
      ignoreChanges: ["image_id", "description"],
    },
  });

  new AutoscalingGroup(scope, "invoice_renderers_autoscaling_group", {
    name: "invoice-renderers",
    minSize: 0,
    maxSize: 20,
    vpcZoneIdentifier: [network.fulfilmentA.id],
    mixedInstancesPolicy: {
      instancesDistribution: {
        onDemandBaseCapacity: 1,
        onDemandPercentageAboveBaseCapacity: 0,
        spotAllocationStrategy: "price-capacity-optimized",
      },
      launchTemplate: {
        launchTemplateSpecification: { launchTemplateId: fulfilmentWorkerLaunchTemplate.id, version: "$Default" },
        override: [
          { instanceType: "m5.xlarge", weightedCapacity: "2" },
          { instanceType: "c5.large", weightedCapacity: "1" },
        ],
      },
    },
    healthCheckGracePeriod: 0,
    capacityRebalance: true,
    protectFromScaleIn: true,
    lifecycle: {
      // Only Terraform holds these, so import leaves them unset.
      ignoreChanges: [
        "force_delete",
        "force_delete_warm_pool",
        "ignore_failed_scaling_activities",
        "wait_for_capacity_timeout",
      ],
    },
  });

  const labelPrintersV7 = new LaunchConfiguration(scope, "label_printers_v7", {
    name: "label-printers-v7",
    imageId: bastionInstanceAmi,
    instanceType: "m5.large",
    keyName: fulfilmentOps.keyName,
    securityGroups: [securityGroups.fulfilmentHosts.id],
    userData: "#!/bin/bash\nsystemctl enable --now picker\n",
    associatePublicIpAddress: false,
    enableMonitoring: false,
    metadataOptions: { httpEndpoint: "enabled", httpTokens: "required", httpPutResponseHopLimit: 1 },
    rootBlockDevice: { volumeType: "gp3", volumeSize: 20 },
    ebsBlockDevice: [
      {
        deviceName: "/dev/sdf",
        volumeSize: 100,
        encrypted: true,
        deleteOnTermination: false,
      },
    ],
    ephemeralBlockDevice: [{ deviceName: "/dev/sdb", virtualName: "ephemeral0" }],
  });

  new AutoscalingGroup(scope, "label_printers_autoscaling_group", {
    name: "label-printers",
    minSize: 0,
    maxSize: 2,
    vpcZoneIdentifier: [network.fulfilmentA.id],
    launchConfiguration: labelPrintersV7.name,
    suspendedProcesses: ["AZRebalance"],
    lifecycle: {
      // Only Terraform holds these, so import leaves them unset.
      ignoreChanges: [
        "force_delete",
        "force_delete_warm_pool",
        "ignore_failed_scaling_activities",
        "wait_for_capacity_timeout",
      ],
    },
  });

  const pickersAutoscalingGroup = new AutoscalingGroup(scope, "pickers_autoscaling_group", {
    name: "pickers",
    minSize: 1,
    maxSize: 6,
    vpcZoneIdentifier: [network.fulfilmentA.id],
    launchTemplate: { id: fulfilmentWorkerLaunchTemplate.id, version: "$Latest" },
    healthCheckGracePeriod: 120,
    defaultInstanceWarmup: 60,
    maxInstanceLifetime: 604800,
    terminationPolicies: ["OldestLaunchTemplate", "Default"],
    enabledMetrics: ["GroupInServiceInstances"],
    instanceMaintenancePolicy: { minHealthyPercentage: 100, maxHealthyPercentage: 150 },
    warmPool: { minSize: 1, instanceReusePolicy: { reuseOnScaleIn: true } },
    tag: [{ key: "Team", value: "fulfilment", propagateAtLaunch: true }],
    lifecycle: {
      ignoreChanges: [
        // A scheduled action moves it. To set it from here, stop ignoring it.
        "min_size",
        // Only Terraform holds these, so import leaves them unset.
        "force_delete",
        "force_delete_warm_pool",
        "ignore_failed_scaling_activities",
        "wait_for_capacity_timeout",
      ],
    },
  });

  new AutoscalingLifecycleHook(scope, "pickers_finish_picks", {
    autoscalingGroupName: pickersAutoscalingGroup.name,
    name: "finish-picks",
    lifecycleTransition: "autoscaling:EC2_INSTANCE_TERMINATING",
    defaultResult: "CONTINUE",
    heartbeatTimeout: 600,
    notificationMetadata: JSON.stringify({ drain: true }),
  });

  new AutoscalingPolicy(scope, "pickers_backlog", {
    autoscalingGroupName: pickersAutoscalingGroup.name,
    name: "backlog",
    policyType: "StepScaling",
    adjustmentType: "ChangeInCapacity",
    metricAggregationType: "Maximum",
    stepAdjustment: [
      { metricIntervalLowerBound: "0", metricIntervalUpperBound: "500", scalingAdjustment: 1 },
      { metricIntervalLowerBound: "500", scalingAdjustment: 3 },
    ],
  });

  new AutoscalingPolicy(scope, "pickers_cpu", {
    autoscalingGroupName: pickersAutoscalingGroup.name,
    name: "cpu",
    policyType: "TargetTrackingScaling",
    targetTrackingConfiguration: {
      targetValue: 55,
      predefinedMetricSpecification: { predefinedMetricType: "ASGAverageCPUUtilization" },
    },
  });

  new AutoscalingSchedule(scope, "pickers_morning_shift", {
    autoscalingGroupName: pickersAutoscalingGroup.name,
    scheduledActionName: "morning-shift",
    recurrence: "0 6 * * 1-5",
    timeZone: "America/New_York",
    minSize: 2,
    maxSize: -1,
    desiredCapacity: -1,
  });

  const shopAppsHostsLaunchTemplate = new LaunchTemplate(scope, "shop_apps_hosts_launch_template", {
    name: "shop-apps-hosts",
    imageId: bastionInstanceAmi,
    instanceType: "m6i.large",
    lifecycle: {
      // Your deployments move it. To set it from here, stop ignoring it.
      ignoreChanges: ["image_id", "description"],
    },
  });

  const shopAppsHostsAutoscalingGroup = new AutoscalingGroup(scope, "shop_apps_hosts_autoscaling_group", {
    name: "shop-apps-hosts",
    minSize: 0,
    maxSize: 4,
    vpcZoneIdentifier: [network.appsPrivateA.id, network.appsPrivateB.id],
    launchTemplate: { id: shopAppsHostsLaunchTemplate.id, version: "$Latest" },
    lifecycle: {
      // Only Terraform holds these, so import leaves them unset.
      ignoreChanges: [
        "force_delete",
        "force_delete_warm_pool",
        "ignore_failed_scaling_activities",
        "wait_for_capacity_timeout",
      ],
    },
  });

  new EipAssociation(scope, "bastion_eip_association", {
    allocationId: network.bastionEip.allocationId,
    instanceId: bastionInstance.id,
  });

  return { shopAppsHostsAutoscalingGroup };
}

export type Compute = ReturnType<typeof addCompute>;
