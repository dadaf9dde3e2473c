import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "ec2 RegisterImage",
      input: { Name: "golden", Description: "Base image" },
      as: "image",
      type: "aws_ami",
      holds: { name: "golden" },
    },
    {
      call: "ec2 ModifyImageAttribute",
      input: {
        ImageId: "{{image.ImageId}}",
        Attribute: "launchPermission",
        OperationType: "add",
        UserIds: ["210987654321"],
      },
      type: "aws_ami_launch_permission",
      holds: { account_id: "210987654321" },
    },
    {
      call: "ec2 AllocateHosts",
      input: {
        AvailabilityZone: "{{region}}a",
        InstanceType: "m5.large",
        Quantity: 1,
        AutoPlacement: "off",
        HostRecovery: "on",
      },
      type: "aws_ec2_host",
      holds: { instance_type: "m5.large" },
    },
    {
      call: "ec2 CreateLaunchTemplate",
      input: {
        LaunchTemplateName: "fleet",
        LaunchTemplateData: { ImageId: "{{image.ImageId}}", InstanceType: "t3.micro" },
      },
      as: "template",
    },
    {
      call: "ec2 CreateFleet",
      input: {
        Type: "maintain",
        OnDemandOptions: { AllocationStrategy: "prioritized" },
        SpotOptions: {
          AllocationStrategy: "diversified",
          InstanceInterruptionBehavior: "terminate",
          InstancePoolsToUseCount: 1,
        },
        LaunchTemplateConfigs: [
          {
            LaunchTemplateSpecification: {
              LaunchTemplateId: "{{template.LaunchTemplate.LaunchTemplateId}}",
              Version: "1",
            },
          },
        ],
        TargetCapacitySpecification: { TotalTargetCapacity: 0, DefaultTargetCapacityType: "spot" },
      },
      type: "aws_ec2_fleet",
      holds: { target_capacity_specification: { default_target_capacity_type: "spot" } },
    },
    {
      call: "ec2 CreateSpotDatafeedSubscription",
      input: { Bucket: "spot-feed" },
      type: "aws_spot_datafeed_subscription",
      holds: { bucket: "spot-feed" },
    },
    {
      call: "ec2 EnableSerialConsoleAccess",
      type: "aws_ec2_serial_console_access",
      plans: { enabled: true, region: "{{region}}" },
    },
    {
      call: "ec2 CreateCapacityReservation",
      input: {
        InstanceType: "m5.large",
        InstancePlatform: "Linux/UNIX",
        AvailabilityZone: "{{region}}a",
        InstanceCount: 2,
      },
      type: "aws_ec2_capacity_reservation",
      holds: { instance_count: 2 },
    },
  ],
});
