import { part, where, named, within, type Overrides, type TargetOverride } from "../override";

const templateReference = { id: "LaunchTemplateId", name: "LaunchTemplateName" };

function blockDevices(...ebs: [argument: string, property: string][]): TargetOverride["arguments"] {
  const fields = [
    ["delete_on_termination", "DeleteOnTermination"],
    ["encrypted", "Encrypted"],
    ["iops", "Iops"],
    ["snapshot_id", "SnapshotId"],
    ["volume_size", "VolumeSize"],
    ["volume_type", "VolumeType"],
    ...ebs,
  ];
  return {
    ebs_block_device: "BlockDeviceMappings[?Ebs]",
    ...Object.fromEntries(fields.map(([argument, property]) => [`ebs_block_device.${argument}`, `Ebs.${property}`])),
    ephemeral_block_device: "BlockDeviceMappings[?VirtualName]",
    "ephemeral_block_device.no_device": null,
  };
}

const onlyInterface = "NetworkInterfaces[DeviceIndex=0]";

// A group's id here would make each plan replace the instance, since AWS reports the name.
const groupNames = { from: "SecurityGroups", attribute: "GroupName" };

const warmPool = ["InstanceReusePolicy", "MaxGroupPreparedCapacity", "MinSize", "PoolState"];

const targetId = "{resource_id}|{scalable_dimension}|{service_namespace}";

const noSignal = "nothing receives cfn-signal, so Terraform waits only until the instances run";
const keepsCapacity = "MinInstancesInService|WillReplace";

export const compute: Overrides = {
  "ApplicationAutoScaling::ScalableTarget": {
    attributes: {
      ResourceId: "resource_id",
      ScalableDimension: "scalable_dimension",
      ServiceNamespace: "service_namespace",
      // CloudFormation's id joins the same three parts.
      Ref: targetId,
      Id: targetId,
    },
    others: [
      part(
        "aws_appautoscaling_scheduled_action",
        "schedule",
        "name=ScheduledActionName resource_id=@ResourceId scalable_dimension=@ScalableDimension service_namespace=@ServiceNamespace",
        { from: "ScheduledActions" },
      ),
    ],
  },
  "ApplicationAutoScaling::ScalingPolicy": {
    arguments: {
      name: "PolicyName",
      resource_id: "ResourceId|ScalingTargetId[@ResourceId]",
      scalable_dimension: "ScalableDimension|ScalingTargetId[@ScalableDimension]",
      service_namespace: "ServiceNamespace|ScalingTargetId[@ServiceNamespace]",
    },
    attributes: { Ref: "arn" },
  },
  "AutoScaling::AutoScalingGroup": {
    arguments: {
      name: "AutoScalingGroupName",
      // The subnets decide the zones, and the provider takes only one of the two.
      availability_zones: { from: "AvailabilityZones", unless: "VPCZoneIdentifier" },
      default_cooldown: "Cooldown",
      health_check_grace_period: { from: "HealthCheckGracePeriod", otherwise: 0 },
      launch_configuration: "LaunchConfigurationName",
      ...within("launch_template", templateReference),
      initial_lifecycle_hook: "LifecycleHookSpecificationList",
      "initial_lifecycle_hook.name": "LifecycleHookName",
      load_balancers: "LoadBalancerNames",
      enabled_metrics: "MetricsCollection[0].Metrics",
      metrics_granularity: { from: "MetricsCollection[?Metrics][0].Granularity" },
      protect_from_scale_in: "NewInstancesProtectedFromScaleIn",
      wait_for_capacity_timeout: { from: "CreationPolicy.ResourceSignal.Timeout", as: "duration" },
      instance_refresh:
        "UpdatePolicy.AutoScalingReplacingUpdate[WillReplace=true]|UpdatePolicy.AutoScalingRollingUpdate",
      ...within("instance_refresh", {
        strategy: { otherwise: "Rolling" },
        preferences: { from: ".", otherwise: true, when: `${keepsCapacity}|PauseTime` },
        // With signals, the pause is only a time-out.
        "preferences.instance_warmup": { from: "PauseTime", as: "seconds", unless: "[WaitOnResourceSignals=true]" },
        "preferences.min_healthy_percentage": { otherwise: 100, when: keepsCapacity },
        "preferences.max_healthy_percentage": {
          from: "WillReplace",
          values: { "*": 200 },
          otherwise: 110,
          when: keepsCapacity,
        },
      }),
      warm_pool: "WarmPoolSetting",
    },
    settings: [{ of: ["AWS::AutoScaling::WarmPool", "AutoScalingGroupName"], properties: warmPool }],
    inherits: [
      {
        when: "UpdatePolicy.AutoScalingScheduledAction[IgnoreUnmodifiedGroupSizeProperties=true]",
        because: "Scheduled actions change the sizes, and the template's UpdatePolicy leaves those alone.",
        ifGiven: ["desired_capacity", "max_size", "min_size"],
      },
    ],
    implied: ["UpdatePolicy.AutoScalingScheduledAction"],
    differences: {
      CreationPolicy: noSignal,
      "UpdatePolicy.AutoScalingRollingUpdate+UpdatePolicy.AutoScalingReplacingUpdate":
        "an instance refresh replaces the instances; it goes by health checks and not by signals, and Terraform does not wait for it",
    },
    others: [
      {
        type: "aws_autoscaling_notification",
        suffix: "notification",
        from: "NotificationConfigurations|NotificationConfiguration",
        arguments: { group_names: "@Ref", notifications: "NotificationTypes" },
      },
    ],
  },
  "AutoScaling::LaunchConfiguration": {
    arguments: {
      name: "LaunchConfigurationName",
      enable_monitoring: "InstanceMonitoring",
      user_data: null,
      user_data_base64: "UserData",
      ...blockDevices(["throughput", "Throughput"]),
    },
  },
  "AutoScaling::LifecycleHook": { arguments: { name: named("LifecycleHookName") }, attributes: { Ref: "name" } },
  "AutoScaling::ScalingPolicy": {
    arguments: {
      name: { as: "name" },
      "predictive_scaling_configuration.metric_specification": "MetricSpecifications",
      "target_tracking_configuration.customized_metric_specification.metric_dimension": "Dimensions",
    },
    attributes: { PolicyName: "name" },
  },
  "AutoScaling::ScheduledAction": {
    // To the provider a size that is left out is zero, and -1 leaves it alone.
    arguments: {
      scheduled_action_name: { as: "name" },
      min_size: { from: "MinSize", otherwise: -1 },
      max_size: { from: "MaxSize", otherwise: -1 },
      desired_capacity: { from: "DesiredCapacity", otherwise: -1 },
    },
    attributes: { Ref: "scheduled_action_name" },
  },
  "AutoScaling::WarmPool": {
    onlyOthers: true,
    settingOf: { property: "AutoScalingGroupName", attributes: { Ref: "Ref" } },
    implied: warmPool,
  },
  "EC2::CapacityReservation": where("tags=TagSpecifications[ResourceType=capacity-reservation].Tags"),
  "EC2::EC2Fleet": where("tags=TagSpecifications[ResourceType=fleet].Tags"),
  "EC2::Snapshot": { type: "aws_ebs_snapshot" },
  "EC2::SpotFleet": where(
    `fleet_type=Type instance_interruption_behaviour=InstanceInterruptionBehavior launch_specification.ami=ImageId
    launch_specification=LaunchSpecifications launch_specification.vpc_security_group_ids=SecurityGroups.GroupId
    launch_specification.iam_instance_profile_arn=IamInstanceProfile.Arn launch_specification.user_data=!
    target_group_arns=LoadBalancersConfig.TargetGroupsConfig.TargetGroups.Arn
    load_balancers=LoadBalancersConfig.ClassicLoadBalancersConfig.ClassicLoadBalancers.Name`,
    { from: "SpotFleetRequestConfigData" },
  ),
  "EC2::Instance": {
    differences: { CreationPolicy: noSignal },
    arguments: {
      primary_network_interface: ".",
      "primary_network_interface.network_interface_id": `${onlyInterface}.NetworkInterfaceId`,
      ami: "ImageId",
      security_groups: groupNames,
      associate_public_ip_address: `${onlyInterface}.AssociatePublicIpAddress`,
      subnet_id: `SubnetId|${onlyInterface}.SubnetId`,
      private_ip: `PrivateIpAddress|${onlyInterface}.PrivateIpAddress`,
      vpc_security_group_ids: `SecurityGroupIds|${onlyInterface}.GroupSet`,
      hibernation: "HibernationOptions.Configured",
      ipv6_addresses: "Ipv6Addresses.Ipv6Address",
      placement_group: "PlacementGroupName",
      user_data: null,
      user_data_base64: "UserData",
      ...within("launch_template", templateReference),
      ...blockDevices(["kms_key_id", "KmsKeyId"]),
    },
    inherits: [
      { when: "LaunchTemplate", because: "The launch template gives this.", ifAbsent: ["hibernation", "user_data"] },
    ],
    attributes: { PrivateDnsName: "private_dns", PublicDnsName: "public_dns" },
    implied: [`${onlyInterface}.DeleteOnTermination`],
    others: [
      {
        type: "aws_volume_attachment",
        suffix: "volume",
        from: "Volumes",
        arguments: { instance_id: "@Ref", device_name: "Device" },
      },
      part("aws_network_interface_attachment", "interface", "instance_id=@Ref", {
        from: "NetworkInterfaces[!DeviceIndex=0][?NetworkInterfaceId]",
      }),
      part(
        "aws_ssm_association",
        "association",
        "name=DocumentName parameters=AssociationParameters:joined targets=.?true targets.key=?InstanceIds targets.values=@Ref",
        {
          from: "SsmAssociations",
        },
      ),
    ],
  },
  "EC2::KeyPair": { arguments: { public_key: "PublicKeyMaterial" }, attributes: { KeyFingerprint: "fingerprint" } },
  "EC2::LaunchTemplate": {
    from: "LaunchTemplateData",
    arguments: {
      name: "/LaunchTemplateName",
      description: "/VersionDescription",
      tags: "/TagSpecifications[ResourceType=launch-template].Tags",
      security_group_names: groupNames,
      // Its value is an empty text, which the provider does not send.
      "block_device_mappings.no_device": null,
      vpc_security_group_ids: "SecurityGroupIds",
      "network_interfaces.security_groups": "Groups",
      "network_interfaces.ipv4_address_count": "SecondaryPrivateIpAddressCount",
      "network_interfaces.ipv6_addresses": "Ipv6Addresses.Ipv6Address",
    },
    attributes: { LatestVersionNumber: "latest_version", DefaultVersionNumber: "default_version" },
  },
  "EC2::PlacementGroup": {
    arguments: { name: { as: "name" } },
    attributes: { Ref: "name", GroupName: "name", GroupId: "placement_group_id" },
  },
  "EC2::Volume": {
    arguments: { type: "VolumeType" },
    defaults: { AutoEnableIO: "false" },
    inherits: [
      {
        when: "SnapshotId",
        because: "A volume from an encrypted snapshot is encrypted, and a difference would replace it.",
        ifGiven: ["encrypted"],
      },
    ],
  },
  "EC2::VolumeAttachment": { arguments: { device_name: "Device" } },
};
