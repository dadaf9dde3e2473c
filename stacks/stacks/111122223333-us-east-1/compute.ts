import { AutoscalingSchedule } from "@cdktf/provider-aws/lib/autoscaling-schedule";
import { EbsVolume } from "@cdktf/provider-aws/lib/ebs-volume";
import { EipAssociation } from "@cdktf/provider-aws/lib/eip-association";
import { KeyPair } from "@cdktf/provider-aws/lib/key-pair";
import { NetworkInterfaceAttachmentA } from "@cdktf/provider-aws/lib/network-interface-attachment";
import type { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import { VolumeAttachment } from "@cdktf/provider-aws/lib/volume-attachment";
import type { Construct } from "constructs";
import { AutoscalingGroup } from "../../aws/autoscaling-group";
import { AutoscalingLifecycleHook } from "../../aws/autoscaling-lifecycle-hook";
import { AutoscalingPolicy } from "../../aws/autoscaling-policy";
import type { Eip } from "../../aws/eip";
import { Instance } from "../../aws/instance";
import { LaunchConfiguration } from "../../aws/launch-configuration";
import { LaunchTemplate } from "../../aws/launch-template";
import type { NetworkInterface } from "../../aws/network-interface";
import { PlacementGroup } from "../../aws/placement-group";
import type { Subnet } from "../../aws/subnet";
import { fileBase64 } from "../../lib/files";

interface Dependencies {
  appsPrivateA: Subnet;
  appsPrivateB: Subnet;
  bastionEip: Eip;
  fulfilmentA: Subnet;
  fulfilmentHosts: SecurityGroup;
  searchReplication: NetworkInterface;
}

export function compute(
  scope: Construct,
  { appsPrivateA, appsPrivateB, bastionEip, fulfilmentA, fulfilmentHosts, searchReplication }: Dependencies,
) {
  const fulfilmentOps = new KeyPair(scope, "fulfilment_ops", {
    keyName: "fulfilment-ops",
    publicKey: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g fulfilment-ops",
    lifecycle: {
      // Import does not read it, and a change replaces the key pair.
      ignoreChanges: ["public_key"],
    },
  });

  const bastionInstance = new Instance(scope, "bastion_instance", {
    ami: "ami-12c6146b",
    instanceType: "t3.micro",
    keyName: fulfilmentOps.keyName,
    iamInstanceProfile: "fulfilment-host",
    subnetId: fulfilmentA.id,
    privateIp: "10.70.1.10",
    vpcSecurityGroupIds: [fulfilmentHosts.id],
    sourceDestCheck: false,
    userData: "#!/bin/bash\ndnf install -y postgresql15\n",
    rootBlockDevice: { volumeType: "gp2", volumeSize: 8 },
    creditSpecification: { cpuCredits: "standard" },
    metadataOptions: { httpTokens: "required", httpPutResponseHopLimit: 2 },
    tags: { Name: "bastion" },
  });

  new EipAssociation(scope, "bastion_eip_association", {
    allocationId: bastionEip.allocationId,
    instanceId: bastionInstance.id,
  });

  const searchNodes = new PlacementGroup(scope, "search_nodes", {
    name: "search-nodes",
    strategy: "partition",
    partitionCount: 3,
  });

  const search1 = new Instance(scope, "search_1", {
    ami: "ami-12c6146b",
    instanceType: "r5.xlarge",
    subnetId: fulfilmentA.id,
    privateIp: "10.70.1.20",
    vpcSecurityGroupIds: [fulfilmentHosts.id],
    monitoring: true,
    ebsOptimized: true,
    disableApiTermination: true,
    placementGroup: searchNodes.name,
    placementPartitionNumber: 2,
    rootBlockDevice: {
      volumeType: "gp3",
      volumeSize: 40,
      encrypted: true,
      kmsKeyId: "arn:aws:kms:us-east-1:111122223333:key/35a4636b-f8d9-40d5-a909-ea94ccd6c0ea",
      tags: { Name: "search-1-root" },
    },
    cpuOptions: { coreCount: 2, threadsPerCore: 1 },
    maintenanceOptions: { autoRecovery: "disabled" },
    metadataOptions: { httpTokens: "optional", httpPutResponseHopLimit: 1 },
    privateDnsNameOptions: { hostnameType: "resource-name", enableResourceNameDnsARecord: true },
    tags: { Name: "search-1" },
  });

  new NetworkInterfaceAttachmentA(scope, "search_1_replication", {
    instanceId: search1.id,
    networkInterfaceId: searchReplication.id,
    deviceIndex: 1,
  });

  const searchIndex = new EbsVolume(scope, "search_index", {
    availabilityZone: "us-east-1a",
    type: "gp3",
    size: 500,
    iops: 6000,
    throughput: 250,
    encrypted: true,
    kmsKeyId: "arn:aws:kms:us-east-1:111122223333:key/35a4636b-f8d9-40d5-a909-ea94ccd6c0ea",
    tags: { Name: "search-index" },
    lifecycle: { preventDestroy: true },
  });

  new VolumeAttachment(scope, "search_index_attachment", {
    instanceId: search1.id,
    volumeId: searchIndex.id,
    deviceName: "/dev/sdf",
  });

  const fulfilmentWorker = new LaunchTemplate(scope, "fulfilment_worker", {
    name: "fulfilment-worker",
    description: "Picker 4.2",
    imageId: "ami-12c6146b",
    instanceType: "t3.medium",
    keyName: fulfilmentOps.keyName,
    iamInstanceProfile: { name: "fulfilment-host" },
    vpcSecurityGroupIds: [fulfilmentHosts.id],
    userData: fileBase64("files/111122223333-us-east-1/fulfilment_worker.user_data.sh"),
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

  new AutoscalingGroup(scope, "invoice_renderers", {
    name: "invoice-renderers",
    minSize: 0,
    maxSize: 20,
    vpcZoneIdentifier: [fulfilmentA.id],
    mixedInstancesPolicy: {
      instancesDistribution: {
        onDemandBaseCapacity: 1,
        onDemandPercentageAboveBaseCapacity: 0,
        spotAllocationStrategy: "price-capacity-optimized",
      },
      launchTemplate: {
        launchTemplateSpecification: { launchTemplateId: fulfilmentWorker.id, version: "$Default" },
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
    imageId: "ami-12c6146b",
    instanceType: "m5.large",
    keyName: fulfilmentOps.keyName,
    securityGroups: [fulfilmentHosts.id],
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

  new AutoscalingGroup(scope, "label_printers", {
    name: "label-printers",
    minSize: 0,
    maxSize: 2,
    vpcZoneIdentifier: [fulfilmentA.id],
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

  const pickers = new AutoscalingGroup(scope, "pickers", {
    name: "pickers",
    minSize: 1,
    maxSize: 6,
    vpcZoneIdentifier: [fulfilmentA.id],
    launchTemplate: { id: fulfilmentWorker.id, version: "$Latest" },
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
    autoscalingGroupName: pickers.name,
    name: "finish-picks",
    lifecycleTransition: "autoscaling:EC2_INSTANCE_TERMINATING",
    defaultResult: "CONTINUE",
    heartbeatTimeout: 600,
    notificationMetadata: JSON.stringify({ drain: true }),
  });

  new AutoscalingPolicy(scope, "pickers_backlog", {
    autoscalingGroupName: pickers.name,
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
    autoscalingGroupName: pickers.name,
    name: "cpu",
    policyType: "TargetTrackingScaling",
    targetTrackingConfiguration: {
      targetValue: 55,
      predefinedMetricSpecification: { predefinedMetricType: "ASGAverageCPUUtilization" },
    },
  });

  new AutoscalingSchedule(scope, "pickers_morning_shift", {
    autoscalingGroupName: pickers.name,
    scheduledActionName: "morning-shift",
    recurrence: "0 6 * * 1-5",
    timeZone: "America/New_York",
    minSize: 2,
    maxSize: -1,
    desiredCapacity: -1,
  });

  const shopAppsHostsTemplate = new LaunchTemplate(scope, "shop_apps_hosts_template", {
    name: "shop-apps-hosts",
    imageId: "ami-12c6146b",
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
    vpcZoneIdentifier: [appsPrivateA.id, appsPrivateB.id],
    launchTemplate: { id: shopAppsHostsTemplate.id, version: "$Latest" },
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

  return { shopAppsHostsAutoscalingGroup };
}
