import {
  AutoScalingClient,
  paginateDescribeLaunchConfigurations,
  type BlockDeviceMapping,
  type LaunchConfiguration,
} from "@aws-sdk/client-auto-scaling";
import { DescribeImagesCommand, EC2Client } from "@aws-sdk/client-ec2";
import type { LaunchConfigurationConfig } from "@cdktf/provider-aws/lib/launch-configuration";
import { binaryUserDataIgnores, userDataArguments } from "../ec2/user-data";
import {
  checked,
  defineGenerator,
  listAll,
  unless,
  unlessAbsent,
  waive,
  type Aws,
  type BlockOf,
  type Draft,
} from "../kit";
import { securityGroupTypes } from "../vpc/values";

type ConfigurationDraft = Draft<LaunchConfigurationConfig, "aws_launch_configuration">;

interface Devices {
  readonly root: BlockDeviceMapping | undefined;
  readonly ebs: readonly BlockDeviceMapping[];
  readonly ephemeral: readonly BlockDeviceMapping[];
}

/** Only the image tells which device is the root. Once it is deregistered, the provider takes none for the root. */
async function readDevices(
  { ImageId, BlockDeviceMappings: all = [] }: LaunchConfiguration,
  aws: Aws,
): Promise<Devices> {
  const images =
    ImageId && all.length > 0
      ? await unlessAbsent(
          aws.client(EC2Client).send(new DescribeImagesCommand({ ImageIds: [ImageId] })),
          "InvalidAMIID.NotFound",
          "InvalidAMIID.Unavailable",
        )
      : undefined;
  const root = all.find(({ DeviceName }) => DeviceName === images?.Images?.[0]?.RootDeviceName);
  const others = all.filter((device) => device !== root);
  return {
    root,
    ebs: others.filter(({ VirtualName }) => !VirtualName),
    ephemeral: others.filter(({ VirtualName }) => VirtualName),
  };
}

function volume({ Ebs = {} }: BlockDeviceMapping): BlockOf<ConfigurationDraft["rootBlockDevice"]> {
  return {
    volumeType: Ebs.VolumeType,
    volumeSize: Ebs.VolumeSize,
    iops: Ebs.Iops,
    throughput: Ebs.Throughput,
    encrypted: Ebs.Encrypted,
    deleteOnTermination: unless(Ebs.DeleteOnTermination, true),
  };
}

function lacksDeleteFlag(device: BlockDeviceMapping | undefined): boolean {
  return device?.Ebs !== undefined && device.Ebs.DeleteOnTermination === undefined;
}

const unsetFlag = "import reads an unset delete_on_termination as false, and a change replaces the configuration";

export const launchConfiguration = defineGenerator({
  type: "aws_launch_configuration",
  service: "auto_scaling",
  permissions: ["autoscaling:DescribeLaunchConfigurations", "ec2:DescribeImages"],
  list: (aws) =>
    listAll(
      aws.client(AutoScalingClient),
      paginateDescribeLaunchConfigurations,
      { MaxRecords: 100 },
      (page) => page.LaunchConfigurations,
    ),
  importId: (launch) => launch.LaunchConfigurationName,
  read: async (launch, aws) => ({ ...launch, ...(await readDevices(launch, aws)) }),
  identify: (launch) => ({ exposes: { name: launch.LaunchConfigurationName, arn: launch.LaunchConfigurationARN } }),
  config: ({ MetadataOptions = {}, ...launch }): ConfigurationDraft => ({
    name: launch.LaunchConfigurationName,
    namePrefix: waive("the name is written"),
    imageId: launch.ImageId,
    instanceType: launch.InstanceType,
    keyName: launch.KeyName,
    iamInstanceProfile: launch.IamInstanceProfile,
    securityGroups: launch.SecurityGroups,
    ...userDataArguments(launch.UserData),
    associatePublicIpAddress: launch.AssociatePublicIpAddress,
    ebsOptimized: launch.EbsOptimized || undefined,
    enableMonitoring: unless(launch.InstanceMonitoring?.Enabled ?? false, true),
    placementTenancy: launch.PlacementTenancy,
    spotPrice: launch.SpotPrice,
    metadataOptions: {
      httpEndpoint: checked(MetadataOptions.HttpEndpoint),
      httpTokens: checked(MetadataOptions.HttpTokens),
      httpPutResponseHopLimit: MetadataOptions.HttpPutResponseHopLimit,
    },
    rootBlockDevice: launch.root && volume(launch.root),
    ebsBlockDevice: launch.ebs.map((device) => ({
      deviceName: device.DeviceName,
      ...volume(device),
      snapshotId: device.Ebs?.SnapshotId,
      noDevice: device.NoDevice || undefined,
    })),
    ephemeralBlockDevice: launch.ephemeral.map((device) => ({
      deviceName: device.DeviceName,
      virtualName: device.VirtualName,
      noDevice: device.NoDevice || undefined,
    })),
  }),
  links: {
    keyName: "aws_key_pair",
    iamInstanceProfile: "aws_iam_instance_profile",
    securityGroups: securityGroupTypes,
  },
  ignore: ({ UserData, root, ebs }) => ({
    ...binaryUserDataIgnores(UserData),
    "root_block_device[0].delete_on_termination": lacksDeleteFlag(root) ? unsetFlag : undefined,
    ebs_block_device: ebs.some(lacksDeleteFlag) ? unsetFlag : undefined,
  }),
  terraformer: "auto_scaling",
  cloudFormation: "AWS::AutoScaling::LaunchConfiguration",
  hashed: ["user_data"],
});
