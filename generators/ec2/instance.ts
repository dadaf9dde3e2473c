import type { Instance } from "@aws-sdk/client-ec2";
import type { InstanceConfig } from "@cdktf/provider-aws/lib/instance";
import {
  arn,
  checked,
  defineGenerator,
  later,
  tagMap,
  unless,
  waive,
  type Aws,
  type BlockOf,
  type Draft,
  type Identity,
} from "../kit";
import { securityGroupTypes } from "../vpc/values";
import { primaryInterface, readInstance, rootMapping, type InstanceDetails } from "./instance-details";
import { allInstances } from "./listings";
import { instanceManager } from "./owners";
import { goneByState } from "./state";
import { timestamp } from "./timestamp";
import { binaryUserDataIgnores, userDataArguments } from "./user-data";
import { volumePerformance } from "./volume-performance";

type InstanceDraft = Draft<InstanceConfig, "aws_instance">;

type Network = Pick<
  InstanceDraft,
  | "primaryNetworkInterface"
  | "subnetId"
  | "privateIp"
  | "secondaryPrivateIps"
  | "ipv6Addresses"
  | "enablePrimaryIpv6"
  | "vpcSecurityGroupIds"
  | "sourceDestCheck"
>;

/** A primary interface that outlives its instance was made separately, and is a resource of its own. */
function separateInterfaceId(instance: Instance): string | undefined {
  const eni = primaryInterface(instance);
  return eni?.Attachment?.DeleteOnTermination === false ? eni.NetworkInterfaceId : undefined;
}

function network(instance: Instance): Network {
  const networkInterfaceId = separateInterfaceId(instance);
  const own = networkInterfaceId ? undefined : instance;
  const eni = own && primaryInterface(own);
  return {
    primaryNetworkInterface: { networkInterfaceId },
    subnetId: own?.SubnetId,
    privateIp: own?.PrivateIpAddress,
    secondaryPrivateIps: eni?.PrivateIpAddresses?.filter(({ Primary }) => !Primary).map((ip) => ip.PrivateIpAddress),
    ipv6Addresses: eni?.Ipv6Addresses?.map((ip) => ip.Ipv6Address),
    enablePrimaryIpv6: eni?.Ipv6Addresses?.some((ip) => ip.IsPrimaryIpv6) || undefined,
    vpcSecurityGroupIds: own?.SecurityGroups?.map((group) => group.GroupId),
    sourceDestCheck: unless(own?.SourceDestCheck, true),
  };
}

function rootBlockDevice({ instance, rootVolume }: InstanceDetails): InstanceDraft["rootBlockDevice"] {
  return (
    rootVolume && {
      volumeType: checked(rootVolume.VolumeType),
      volumeSize: rootVolume.Size,
      ...volumePerformance(rootVolume),
      encrypted: rootVolume.Encrypted || undefined,
      kmsKeyId: rootVolume.KmsKeyId,
      deleteOnTermination: unless(rootMapping(instance)?.DeleteOnTermination, true),
      tags: tagMap(rootVolume.Tags),
      tagsAll: waive("tags gives all tags"),
    }
  );
}

/** Writing the type's own core count would stop the user from changing the type. */
function cpuOptions({
  instance: { CpuOptions = {} },
  typeInfo,
}: InstanceDetails): BlockOf<InstanceDraft["cpuOptions"]> {
  const stock =
    CpuOptions.CoreCount === typeInfo?.VCpuInfo?.DefaultCores &&
    CpuOptions.ThreadsPerCore === typeInfo?.VCpuInfo?.DefaultThreadsPerCore;
  return {
    coreCount: stock ? undefined : CpuOptions.CoreCount,
    threadsPerCore: stock ? undefined : CpuOptions.ThreadsPerCore,
    amdSevSnp: checked(unless(CpuOptions.AmdSevSnp, "disabled")),
    ...later({ nestedVirtualization: unless(CpuOptions.NestedVirtualization, "disabled") }),
  };
}

function secondaryInterfaces({ instance }: InstanceDetails): object[] | undefined {
  return instance.SecondaryInterfaces?.map(({ Attachment: attachment, ...live }) => ({
    secondarySubnetId: live.SecondarySubnetId,
    networkCardIndex: attachment?.NetworkCardIndex,
    deviceIndex: attachment?.DeviceIndex,
    interfaceType: live.InterfaceType,
    privateIpAddressCount: live.PrivateIpAddresses?.length,
    deleteOnTermination: attachment?.DeleteOnTermination,
  }));
}

function marketOptions({ instance, spotRequest }: InstanceDetails): BlockOf<InstanceDraft["instanceMarketOptions"]> {
  return {
    marketType: checked(unless(instance.InstanceLifecycle, "scheduled")),
    spotOptions: spotRequest && {
      spotInstanceType: checked(spotRequest.Type),
      instanceInterruptionBehavior: checked(unless(spotRequest.InstanceInterruptionBehavior, "terminate")),
      maxPrice: spotRequest.SpotPrice,
      validUntil: timestamp(spotRequest.ValidUntil),
    },
  };
}

function config(details: InstanceDetails): InstanceDraft {
  const { instance, template } = details;
  const { Placement = {}, MetadataOptions = {}, PrivateDnsNameOptions = {} } = instance;
  const { CapacityReservationPreference, CapacityReservationTarget } = instance.CapacityReservationSpecification ?? {};
  const terraformOnly = waive("it only steers Terraform");
  return {
    ami: instance.ImageId,
    instanceType: instance.InstanceType,
    launchTemplate: template && {
      id: template.id,
      version: template.version,
      name: waive("the id names the template"),
    },
    keyName: instance.KeyName,
    iamInstanceProfile: instance.IamInstanceProfile?.Arn?.split("/").at(-1),
    ...network(instance),
    ...userDataArguments(details.userData),
    monitoring: instance.Monitoring?.State === "enabled" || instance.Monitoring?.State === "pending" || undefined,
    ebsOptimized: instance.EbsOptimized || undefined,
    hibernation: instance.HibernationOptions?.Configured || undefined,
    disableApiStop: details.disableApiStop || undefined,
    disableApiTermination: details.disableApiTermination || undefined,
    instanceInitiatedShutdownBehavior: checked(unless(details.shutdownBehavior, "stop")),
    tenancy: checked(unless(Placement.Tenancy, "default")),
    hostId: Placement.HostResourceGroupArn ? undefined : Placement.HostId,
    hostResourceGroupArn: Placement.HostResourceGroupArn,
    placementGroup: Placement.GroupName,
    placementPartitionNumber: Placement.PartitionNumber || undefined,
    rootBlockDevice: rootBlockDevice(details),
    cpuOptions: cpuOptions(details),
    ...later({ secondaryNetworkInterface: secondaryInterfaces(details) }),
    creditSpecification: {
      cpuCredits: checked(
        unless(details.cpuCredits, instance.InstanceType?.startsWith("t2.") ? "standard" : "unlimited"),
      ),
    },
    instanceMarketOptions: marketOptions(details),
    capacityReservationSpecification: {
      capacityReservationPreference: CapacityReservationTarget
        ? undefined
        : checked(unless(CapacityReservationPreference, "open")),
      capacityReservationTarget: {
        capacityReservationId: CapacityReservationTarget?.CapacityReservationId,
        capacityReservationResourceGroupArn: CapacityReservationTarget?.CapacityReservationResourceGroupArn,
      },
    },
    enclaveOptions: { enabled: instance.EnclaveOptions?.Enabled || undefined },
    maintenanceOptions: { autoRecovery: checked(unless(instance.MaintenanceOptions?.AutoRecovery, "default")) },
    metadataOptions: {
      httpEndpoint: checked(unless(MetadataOptions.HttpEndpoint, "enabled")),
      httpTokens: checked(MetadataOptions.HttpTokens),
      httpPutResponseHopLimit: MetadataOptions.HttpPutResponseHopLimit,
      httpProtocolIpv6: checked(unless(MetadataOptions.HttpProtocolIpv6, "disabled")),
      instanceMetadataTags: checked(unless(MetadataOptions.InstanceMetadataTags, "disabled")),
    },
    privateDnsNameOptions: {
      hostnameType: checked(unless(PrivateDnsNameOptions.HostnameType, "ip-name")),
      enableResourceNameDnsARecord: PrivateDnsNameOptions.EnableResourceNameDnsARecord || undefined,
      enableResourceNameDnsAaaaRecord: PrivateDnsNameOptions.EnableResourceNameDnsAAAARecord || undefined,
    },
    tags: tagMap(instance.Tags),

    associatePublicIpAddress: waive(
      "it mirrors whether an address is attached now, and a change replaces the instance",
    ),
    availabilityZone: waive("the subnet gives the zone"),
    ebsBlockDevice: waive("each other volume is its own aws_ebs_volume"),
    ephemeralBlockDevice: waive("AWS does not return instance store mappings"),
    ipv6AddressCount: waive("the addresses are listed"),
    networkInterface: waive("deprecated; each other interface has its own aws_network_interface_attachment"),
    placementGroupId: waive("placementGroup names the group"),
    securityGroups: waive("it takes names; ids there replace the instance"),
    volumeTags: waive("each volume has its own tags"),
    fetchPasswordData: terraformOnly,
    forceDestroy: terraformOnly,
    userDataReplaceOnChange: terraformOnly,
  };
}

function ignore({ instance, userData, template }: InstanceDetails): Record<string, string | undefined> {
  const reservation = instance.CapacityReservationSpecification;
  return {
    ...binaryUserDataIgnores(userData),
    capacity_reservation_specification:
      reservation?.CapacityReservationPreference && reservation.CapacityReservationTarget
        ? "it has both a preference and a target, and the provider takes only one"
        : undefined,
    ...(separateInterfaceId(instance) &&
      instance.SourceDestCheck === false && { source_dest_check: "the primary interface's own resource sets it" }),
    ...(instance.InstanceLifecycle &&
      !["spot", "scheduled"].includes(instance.InstanceLifecycle) && {
        instance_market_options: "import reads it only for a Spot instance",
      }),
    ...(template?.versionExists === false && { "launch_template[0].version": "that version has been deleted" }),
  };
}

function identify(instance: Instance, aws: Aws): Identity {
  return {
    vpcId: instance.VpcId,
    exposes: {
      id: instance.InstanceId,
      arn: arn(aws, "ec2", `instance/${instance.InstanceId}`),
      primary_network_interface_id: separateInterfaceId(instance)
        ? undefined
        : primaryInterface(instance)?.NetworkInterfaceId,
    },
  };
}

export const instance = defineGenerator({
  type: "aws_instance",
  service: "ec2_instance",
  permissions: [
    "ec2:DescribeInstanceAttribute",
    "ec2:DescribeInstanceCreditSpecifications",
    "ec2:DescribeInstances",
    "ec2:DescribeInstanceTypes",
    "ec2:DescribeLaunchTemplateVersions",
    "ec2:DescribeSpotInstanceRequests",
    "ec2:DescribeVolumes",
  ],
  list: allInstances,
  importId: (instance) => instance.InstanceId,
  // Judged here as well as by the engine, so that a large group's instances cost no calls.
  owner: (instance) => goneByState(instance.State?.Name) ?? instanceManager(instance),
  glimpse: (instance, aws) => ({ ...identify(instance, aws), tags: tagMap(instance.Tags) }),
  read: readInstance,
  identify: ({ instance }, aws) => identify(instance, aws),
  config,
  links: {
    "launchTemplate.id": "aws_launch_template",
    keyName: "aws_key_pair",
    iamInstanceProfile: "aws_iam_instance_profile",
    "primaryNetworkInterface.networkInterfaceId": "aws_network_interface",
    subnetId: "aws_subnet",
    vpcSecurityGroupIds: securityGroupTypes,
    placementGroup: "aws_placement_group",
    "rootBlockDevice.kmsKeyId": "aws_kms_key",
  },
  ignore,
  crashesWithout: ["instance.NetworkInterfaces.Attachment", "disableApiStop", "disableApiTermination"],
  unreadWithout: {
    "instance.NetworkInterfaces.NetworkInterfaceId": "subnet_id",
    "instance.NetworkInterfaces.SubnetId": "subnet_id",
    "instance.MetadataOptions.HttpProtocolIpv6": "metadata_options[0].http_protocol_ipv6",
  },
  notes: ({ instance }) => [
    primaryInterface(instance)?.Association?.IpOwnerId === "amazon" &&
      "Its public address is not in the code: a re-created instance gets one only if its subnet assigns them.",
  ],
  arn: { kind: "ec2:instance", id: "{rest}" },
  terraformer: "ec2_instance",
  cloudFormation: "AWS::EC2::Instance",
  vpcAnchor: true,
  diagram: { label: "instance", rank: 120 },
});
