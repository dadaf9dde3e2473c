import {
  DescribeInstanceAttributeCommand,
  DescribeInstanceCreditSpecificationsCommand,
  DescribeInstanceTypesCommand,
  DescribeLaunchTemplateVersionsCommand,
  DescribeSpotInstanceRequestsCommand,
  EC2Client,
  type EbsInstanceBlockDevice,
  type Instance,
  type InstanceAttribute,
  type InstanceAttributeName,
  type InstanceNetworkInterface,
  type InstanceTypeInfo,
  type SpotInstanceRequest,
  type Volume,
} from "@aws-sdk/client-ec2";
import { need, related, tagMap, unlessAbsent, type Aws } from "../kit";
import { volumesById } from "./listings";

/** An instance, with what DescribeInstances leaves out. */
export interface InstanceDetails {
  readonly instance: Instance;
  readonly userData: string | undefined;
  readonly disableApiStop: boolean | undefined;
  readonly disableApiTermination: boolean | undefined;
  readonly shutdownBehavior: string | undefined;
  readonly typeInfo: InstanceTypeInfo | undefined;
  readonly cpuCredits: string | undefined;
  readonly rootVolume: Volume | undefined;
  readonly spotRequest: SpotInstanceRequest | undefined;
  readonly template: LaunchedFrom | undefined;
}

interface LaunchedFrom {
  readonly id: string;
  readonly version: string | undefined;
  readonly versionExists: boolean;
}

export function primaryInterface(instance: Instance): InstanceNetworkInterface | undefined {
  return instance.NetworkInterfaces?.find(
    ({ Attachment }) => Attachment?.DeviceIndex === 0 && !Attachment.NetworkCardIndex,
  );
}

export function rootMapping(instance: Instance): EbsInstanceBlockDevice | undefined {
  return instance.BlockDeviceMappings?.find(({ DeviceName }) => DeviceName === instance.RootDeviceName)?.Ebs;
}

export async function readInstance(instance: Instance, aws: Aws): Promise<InstanceDetails> {
  const ec2 = aws.client(EC2Client);
  const InstanceId = need(instance.InstanceId, "InstanceId");
  const attribute = (Attribute: InstanceAttributeName): Promise<InstanceAttribute> =>
    ec2.send(new DescribeInstanceAttributeCommand({ InstanceId, Attribute }));
  const [userData, stop, termination, shutdown, types, rootVolume, spotRequest, template] = await Promise.all([
    attribute("userData"),
    attribute("disableApiStop"),
    attribute("disableApiTermination"),
    attribute("instanceInitiatedShutdownBehavior"),
    ec2.send(new DescribeInstanceTypesCommand({ InstanceTypes: [need(instance.InstanceType, "InstanceType")] })),
    readRootVolume(instance, aws),
    readSpotRequest(instance, ec2),
    readTemplate(instance, ec2),
  ]);
  const typeInfo = types.InstanceTypes?.[0];
  return {
    instance,
    userData: userData.UserData?.Value,
    disableApiStop: stop.DisableApiStop?.Value,
    disableApiTermination: termination.DisableApiTermination?.Value,
    shutdownBehavior: shutdown.InstanceInitiatedShutdownBehavior?.Value,
    typeInfo,
    cpuCredits: typeInfo?.BurstablePerformanceSupported ? await readCpuCredits(InstanceId, ec2) : undefined,
    rootVolume,
    spotRequest,
    template,
  };
}

async function readRootVolume(instance: Instance, aws: Aws): Promise<Volume | undefined> {
  const root = rootMapping(instance);
  return root && (await volumesById(aws)).get(root.VolumeId);
}

async function readCpuCredits(instanceId: string, ec2: EC2Client): Promise<string | undefined> {
  const command = new DescribeInstanceCreditSpecificationsCommand({ InstanceIds: [instanceId] });
  // Some partitions lack the operation.
  const reply = await unlessAbsent(ec2.send(command), "UnsupportedOperation");
  return reply?.InstanceCreditSpecifications?.[0]?.CpuCredits;
}

async function readSpotRequest(
  { SpotInstanceRequestId }: Instance,
  ec2: EC2Client,
): Promise<SpotInstanceRequest | undefined> {
  if (!SpotInstanceRequestId) return undefined;
  const command = new DescribeSpotInstanceRequestsCommand({ SpotInstanceRequestIds: [SpotInstanceRequestId] });
  return (await related("its Spot request", ec2.send(command))).SpotInstanceRequests?.[0];
}

/** The tags outlive the template and its versions. The provider reads no block for a deleted template. */
async function readTemplate(instance: Instance, ec2: EC2Client): Promise<LaunchedFrom | undefined> {
  const { "aws:ec2launchtemplate:id": id, "aws:ec2launchtemplate:version": version } = tagMap(instance.Tags);
  if (!id) return undefined;
  const command = new DescribeLaunchTemplateVersionsCommand({
    LaunchTemplateId: id,
    Versions: [version ?? "$Default"],
  });
  const versionExists = await unlessAbsent(
    unlessAbsent(ec2.send(command), "InvalidLaunchTemplateId.VersionNotFound").then((reply) =>
      Boolean(reply?.LaunchTemplateVersions?.length),
    ),
    "InvalidLaunchTemplateId.NotFound",
  );
  return versionExists === undefined ? undefined : { id, version, versionExists };
}
