import { EC2, type RunInstancesRequest } from "@aws-sdk/client-ec2";
import { IAM } from "@aws-sdk/client-iam";
import type { Account } from "../rig";
import { seedApplicationScaling, seedGroups } from "./compute-scaling";
import { named, seedVpc } from "./connectivity";
import { trusting } from "./identity";

export const imageId = "ami-12c6146b";
export const publicKey =
  "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g fulfilment-ops";
export const bastionScript = "#!/bin/bash\ndnf install -y postgresql15\n";

export async function launch(ec2: EC2, name: string, request: Partial<RunInstancesRequest>) {
  const { Instances } = await ec2.runInstances({
    ImageId: imageId,
    InstanceType: "t3.micro",
    MinCount: 1,
    MaxCount: 1,
    TagSpecifications: named("instance", name),
    ...request,
  });
  return Instances![0]!.InstanceId!;
}

/** The machines behind order fulfilment: a few pets, and the groups that scale. */
export async function seed(account: Account) {
  const ec2 = account.client(EC2);
  const { vpcId, subnetId } = await seedVpc(ec2, "fulfilment", "10.70");
  const { GroupId } = await ec2.createSecurityGroup({
    VpcId: vpcId,
    GroupName: "fulfilment-hosts",
    Description: "Fulfilment hosts",
  });
  const iam = account.client(IAM);
  await iam.createRole({ RoleName: "fulfilment-host", AssumeRolePolicyDocument: trusting("ec2.amazonaws.com") });
  await iam.createInstanceProfile({ InstanceProfileName: "fulfilment-host" });
  await iam.addRoleToInstanceProfile({ InstanceProfileName: "fulfilment-host", RoleName: "fulfilment-host" });
  await ec2.importKeyPair({ KeyName: "fulfilment-ops", PublicKeyMaterial: Buffer.from(publicKey) });

  const base = { vpcId, subnetId, groupId: GroupId! };
  return {
    ...base,
    ...(await seedBastion(ec2, base)),
    ...(await seedSearchNode(ec2, base)),
    ...(await seedGroups(account, { ...base, imageId })),
    ...(await seedApplicationScaling(account)),
  };
}

type Base = { subnetId: string; groupId: string };

async function seedBastion(ec2: EC2, { subnetId, groupId }: Base) {
  const bastionId = await launch(ec2, "bastion", {
    SubnetId: subnetId,
    SecurityGroupIds: [groupId],
    PrivateIpAddress: "10.70.1.10",
    KeyName: "fulfilment-ops",
    IamInstanceProfile: { Name: "fulfilment-host" },
    UserData: btoa(bastionScript),
    CreditSpecification: { CpuCredits: "standard" },
    MetadataOptions: { HttpTokens: "required", HttpPutResponseHopLimit: 2 },
  });
  await ec2.modifyInstanceAttribute({ InstanceId: bastionId, SourceDestCheck: { Value: false } });
  const { AllocationId } = await ec2.allocateAddress({
    Domain: "vpc",
    TagSpecifications: named("elastic-ip", "bastion"),
  });
  const { AssociationId } = await ec2.associateAddress({ AllocationId, InstanceId: bastionId });
  return { bastionId, allocationId: AllocationId!, associationId: AssociationId! };
}

async function seedSearchNode(ec2: EC2, { subnetId, groupId }: Base) {
  await ec2.createPlacementGroup({ GroupName: "search-nodes", Strategy: "partition", PartitionCount: 3 });
  const searchId = await launch(ec2, "search-1", {
    InstanceType: "r5.xlarge",
    SubnetId: subnetId,
    SecurityGroupIds: [groupId],
    PrivateIpAddress: "10.70.1.20",
    EbsOptimized: true,
    Monitoring: { Enabled: true },
    Placement: { GroupName: "search-nodes", PartitionNumber: 2 },
    CpuOptions: { CoreCount: 2, ThreadsPerCore: 1 },
    MaintenanceOptions: { AutoRecovery: "disabled" },
    PrivateDnsNameOptions: { HostnameType: "resource-name", EnableResourceNameDnsARecord: true },
    BlockDeviceMappings: [
      { DeviceName: "/dev/sda1", Ebs: { VolumeSize: 40, VolumeType: "gp3", DeleteOnTermination: true } },
    ],
    TagSpecifications: [...named("instance", "search-1"), ...named("volume", "search-1-root")],
  });
  await ec2.modifyInstanceAttribute({ InstanceId: searchId, DisableApiTermination: { Value: true } });

  const { VolumeId } = await ec2.createVolume({
    AvailabilityZone: "us-east-1a",
    VolumeType: "gp3",
    Size: 500,
    Iops: 6000,
    Throughput: 250,
    Encrypted: true,
    TagSpecifications: named("volume", "search-index"),
  });
  await ec2.attachVolume({ VolumeId, InstanceId: searchId, Device: "/dev/sdf" });

  const { NetworkInterface: eni } = await ec2.createNetworkInterface({
    SubnetId: subnetId,
    Groups: [groupId],
    PrivateIpAddress: "10.70.1.21",
    TagSpecifications: named("network-interface", "search-replication"),
  });
  const interfaceId = eni!.NetworkInterfaceId!;
  const { AttachmentId } = await ec2.attachNetworkInterface({
    NetworkInterfaceId: interfaceId,
    InstanceId: searchId,
    DeviceIndex: 1,
  });
  return { searchId, volumeId: VolumeId!, interfaceId, attachmentId: AttachmentId! };
}
