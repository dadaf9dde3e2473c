import type {
  LaunchTemplate,
  LaunchTemplateBlockDeviceMapping,
  LaunchTemplateInstanceNetworkInterfaceSpecification,
  LaunchTemplateVersion,
  ResponseLaunchTemplateData,
} from "@aws-sdk/client-ec2";
import type { LaunchTemplateConfig } from "@cdktf/provider-aws/lib/launch-template";
import { checked, keep, later, tagMap, unless, waive, type BlockOf, type Draft } from "../kit";
import { instanceRequirements, withLeastMinimums } from "./instance-requirements";
import { timestamp } from "./timestamp";

/**
 * A template holds only what was set, and the provider reads a block for each structure that it holds, even an empty
 * one, so blocks are kept. Many of its booleans are strings, since unset differs from false.
 */

type TemplateDraft = Draft<LaunchTemplateConfig, "aws_launch_template">;

export interface TemplateData {
  readonly template: LaunchTemplate;
  readonly latest: LaunchTemplateVersion;
}

function blockDevice({
  DeviceName,
  NoDevice,
  VirtualName,
  Ebs,
}: LaunchTemplateBlockDeviceMapping): BlockOf<TemplateDraft["blockDeviceMappings"]> {
  return {
    deviceName: DeviceName,
    noDevice: NoDevice,
    virtualName: VirtualName,
    ebs:
      Ebs &&
      keep({
        volumeType: checked(Ebs.VolumeType),
        volumeSize: Ebs.VolumeSize,
        iops: Ebs.Iops,
        throughput: Ebs.Throughput,
        encrypted: Ebs.Encrypted?.toString(),
        kmsKeyId: Ebs.KmsKeyId,
        snapshotId: Ebs.SnapshotId,
        volumeInitializationRate: Ebs.VolumeInitializationRate,
        deleteOnTermination: Ebs.DeleteOnTermination?.toString(),
      }),
  };
}

function networkInterface(
  eni: LaunchTemplateInstanceNetworkInterfaceSpecification,
): BlockOf<TemplateDraft["networkInterfaces"]> {
  const { ConnectionTrackingSpecification: tracking, EnaSrdSpecification: srd } = eni;
  return {
    deviceIndex: keep(eni.DeviceIndex),
    networkCardIndex: eni.NetworkCardIndex || undefined,
    description: eni.Description,
    interfaceType: checked(eni.InterfaceType),
    networkInterfaceId: eni.NetworkInterfaceId,
    subnetId: eni.SubnetId,
    securityGroups: eni.Groups,
    associatePublicIpAddress: eni.AssociatePublicIpAddress?.toString(),
    associateCarrierIpAddress: eni.AssociateCarrierIpAddress?.toString(),
    deleteOnTermination: eni.DeleteOnTermination?.toString(),
    privateIpAddress: eni.PrivateIpAddress,
    ipv4AddressCount: eni.SecondaryPrivateIpAddressCount,
    ipv4Addresses: eni.PrivateIpAddresses?.map((ip) => ip.PrivateIpAddress),
    ipv4PrefixCount: eni.Ipv4PrefixCount,
    ipv4Prefixes: eni.Ipv4Prefixes?.map((prefix) => prefix.Ipv4Prefix),
    ipv6AddressCount: eni.Ipv6AddressCount,
    ipv6Addresses: eni.Ipv6Addresses?.map((ip) => ip.Ipv6Address),
    ipv6PrefixCount: eni.Ipv6PrefixCount,
    ipv6Prefixes: eni.Ipv6Prefixes?.map((prefix) => prefix.Ipv6Prefix),
    primaryIpv6: eni.PrimaryIpv6?.toString(),
    connectionTrackingSpecification:
      tracking &&
      keep({
        tcpEstablishedTimeout: tracking.TcpEstablishedTimeout,
        udpStreamTimeout: tracking.UdpStreamTimeout,
        udpTimeout: tracking.UdpTimeout,
      }),
    enaSrdSpecification:
      srd &&
      keep({
        enaSrdEnabled: srd.EnaSrdEnabled,
        enaSrdUdpSpecification:
          srd.EnaSrdUdpSpecification && keep({ enaSrdUdpEnabled: srd.EnaSrdUdpSpecification.EnaSrdUdpEnabled }),
      }),
  };
}

function placement({ Placement }: ResponseLaunchTemplateData): TemplateDraft["placement"] {
  return (
    Placement &&
    keep({
      availabilityZone: Placement.AvailabilityZone,
      groupName: Placement.GroupName,
      groupId: Placement.GroupId,
      partitionNumber: Placement.PartitionNumber,
      spreadDomain: Placement.SpreadDomain,
      tenancy: checked(Placement.Tenancy),
      affinity: Placement.Affinity,
      hostId: Placement.HostId,
      hostResourceGroupArn: Placement.HostResourceGroupArn,
    })
  );
}

function marketOptions({
  InstanceMarketOptions: market,
}: ResponseLaunchTemplateData): TemplateDraft["instanceMarketOptions"] {
  const spot = market?.SpotOptions;
  return (
    market &&
    keep({
      marketType: checked(market.MarketType),
      spotOptions:
        spot &&
        keep({
          spotInstanceType: checked(spot.SpotInstanceType),
          instanceInterruptionBehavior: checked(spot.InstanceInterruptionBehavior),
          maxPrice: spot.MaxPrice,
          blockDurationMinutes: spot.BlockDurationMinutes,
          validUntil: timestamp(spot.ValidUntil),
        }),
    })
  );
}

function capacityReservation({
  CapacityReservationSpecification: reservation,
}: ResponseLaunchTemplateData): TemplateDraft["capacityReservationSpecification"] {
  const target = reservation?.CapacityReservationTarget;
  return (
    reservation &&
    keep({
      capacityReservationPreference: checked(reservation.CapacityReservationPreference),
      capacityReservationTarget:
        target &&
        keep({
          capacityReservationId: target.CapacityReservationId,
          capacityReservationResourceGroupArn: target.CapacityReservationResourceGroupArn,
        }),
    })
  );
}

export function templateConfig({ template, latest }: TemplateData): TemplateDraft {
  const data = latest.LaunchTemplateData ?? {};
  const { CpuOptions: cpu, MetadataOptions: metadata, PrivateDnsNameOptions: dns, IamInstanceProfile: profile } = data;
  const credits = data.CreditSpecification && { cpuCredits: checked(data.CreditSpecification.CpuCredits) };
  const isBurstable = /^t\d/.test(data.InstanceType ?? "");
  return {
    name: template.LaunchTemplateName,
    namePrefix: waive("the name is written"),
    description: latest.VersionDescription,
    defaultVersion: unless(template.DefaultVersionNumber, template.LatestVersionNumber ?? 1),
    updateDefaultVersion: waive("it only steers Terraform, and is a diff after import"),
    imageId: data.ImageId,
    instanceType: data.InstanceType,
    instanceRequirements: instanceRequirements(withLeastMinimums(data.InstanceRequirements)),
    keyName: data.KeyName,
    iamInstanceProfile: profile && keep({ arn: profile.Arn, name: profile.Name }),
    vpcSecurityGroupIds: data.SecurityGroupIds,
    securityGroupNames: data.SecurityGroups,
    userData: data.UserData,
    ebsOptimized: data.EbsOptimized?.toString(),
    disableApiStop: data.DisableApiStop || undefined,
    disableApiTermination: data.DisableApiTermination || undefined,
    instanceInitiatedShutdownBehavior: checked(data.InstanceInitiatedShutdownBehavior),
    kernelId: data.KernelId,
    ramDiskId: data.RamDiskId,
    blockDeviceMappings: data.BlockDeviceMappings?.map(blockDevice),
    networkInterfaces: data.NetworkInterfaces?.map(networkInterface),
    placement: placement(data),
    instanceMarketOptions: marketOptions(data),
    capacityReservationSpecification: capacityReservation(data),
    cpuOptions:
      cpu &&
      keep({
        coreCount: cpu.CoreCount,
        threadsPerCore: cpu.ThreadsPerCore,
        amdSevSnp: checked(cpu.AmdSevSnp),
        ...later({ nestedVirtualization: cpu.NestedVirtualization }),
      }),
    ...later({
      networkPerformanceOptions: { bandwidthWeighting: data.NetworkPerformanceOptions?.BandwidthWeighting },
      secondaryInterfaces: data.SecondaryInterfaces?.map((one) => ({
        secondarySubnetId: one.SecondarySubnetId,
        networkCardIndex: one.NetworkCardIndex,
        deviceIndex: one.DeviceIndex,
        interfaceType: one.InterfaceType,
        privateIpAddressCount: one.PrivateIpAddressCount,
        privateIpAddresses: one.PrivateIpAddresses?.map(({ PrivateIpAddress }) => PrivateIpAddress),
        deleteOnTermination: one.DeleteOnTermination,
      })),
    }),
    creditSpecification: credits && (isBurstable ? keep(credits) : credits),
    enclaveOptions: data.EnclaveOptions && { enabled: data.EnclaveOptions.Enabled ?? false },
    hibernationOptions: data.HibernationOptions && { configured: data.HibernationOptions.Configured ?? false },
    monitoring: data.Monitoring && { enabled: data.Monitoring.Enabled ?? false },
    maintenanceOptions:
      data.MaintenanceOptions && keep({ autoRecovery: checked(data.MaintenanceOptions.AutoRecovery) }),
    metadataOptions: metadata && {
      httpEndpoint: checked(metadata.HttpEndpoint),
      httpTokens: checked(metadata.HttpTokens),
      httpPutResponseHopLimit: metadata.HttpPutResponseHopLimit,
      httpProtocolIpv6: checked(metadata.HttpProtocolIpv6),
      instanceMetadataTags: checked(metadata.InstanceMetadataTags),
    },
    privateDnsNameOptions:
      dns &&
      keep({
        hostnameType: checked(dns.HostnameType),
        enableResourceNameDnsARecord: dns.EnableResourceNameDnsARecord,
        enableResourceNameDnsAaaaRecord: dns.EnableResourceNameDnsAAAARecord,
      }),
    licenseSpecification: data.LicenseSpecifications?.map((license) => ({
      licenseConfigurationArn: license.LicenseConfigurationArn,
    })),
    tagSpecifications: data.TagSpecifications?.map(({ ResourceType, Tags }) => ({
      resourceType: checked(ResourceType),
      tags: tagMap(Tags),
    })),
    tags: tagMap(template.Tags),
  };
}
