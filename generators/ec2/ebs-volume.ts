import type { VolumeAttachment } from "@aws-sdk/client-ec2";
import type { EbsVolumeConfig } from "@cdktf/provider-aws/lib/ebs-volume";
import {
  arn,
  checked,
  defineGenerator,
  orUnknown,
  ownedBy,
  tagMap,
  waive,
  type Aws,
  type Draft,
  type Verdict,
} from "../kit";
import { allVolumes, instancesById } from "./listings";
import { ownedByOperator, ownedWithInstance } from "./owners";
import { goneByState } from "./state";
import { volumePerformance } from "./volume-performance";

/** A volume that outlives a managed instance is the user's, unless it is the root. */
async function attachedOwner(attachment: VolumeAttachment | undefined, aws: Aws): Promise<Verdict | undefined> {
  if (!attachment) return undefined;
  const { InstanceId, Device, DeleteOnTermination, InstanceOwningService, AssociatedResource } = attachment;
  if (InstanceOwningService) {
    return ownedBy(InstanceOwningService, `it is attached to ${AssociatedResource ?? "an instance of that service"}`);
  }
  const isRoot = Device !== undefined && Device === (await instancesById(aws)).get(InstanceId)?.RootDeviceName;
  const manager = isRoot || DeleteOnTermination ? await ownedWithInstance(InstanceId, aws) : undefined;
  return (
    manager ?? (isRoot ? ownedBy(`instance ${orUnknown(InstanceId)}`, "it is the instance's root volume") : undefined)
  );
}

export const ebsVolume = defineGenerator({
  type: "aws_ebs_volume",
  service: "ebs",
  permissions: ["ec2:DescribeInstances", "ec2:DescribeVolumes"],
  list: allVolumes,
  importId: (volume) => volume.VolumeId,
  owner: ({ State, Operator, Attachments }, aws) =>
    goneByState(State) ?? ownedByOperator(Operator) ?? attachedOwner(Attachments?.[0], aws),
  identify: ({ VolumeId }, aws) => ({ exposes: { id: VolumeId, arn: arn(aws, "ec2", `volume/${VolumeId}`) } }),
  config: (volume): Draft<EbsVolumeConfig, "aws_ebs_volume"> => ({
    availabilityZone: volume.AvailabilityZone,
    type: checked(volume.VolumeType),
    size: volume.Size,
    ...volumePerformance(volume),
    encrypted: volume.Encrypted || undefined,
    kmsKeyId: volume.KmsKeyId,
    snapshotId: volume.SnapshotId,
    volumeInitializationRate: volume.VolumeInitializationRate,
    multiAttachEnabled: volume.MultiAttachEnabled || undefined,
    outpostArn: volume.OutpostArn,
    finalSnapshot: waive("it only tells Terraform how to delete the volume"),
    tags: tagMap(volume.Tags),
  }),
  links: { kmsKeyId: "aws_kms_key" },
  crashesWithout: ["CreateTime"],
  holdsData: true,
  notes: ({ Attachments }) => [
    Attachments?.some(({ DeleteOnTermination }) => DeleteOnTermination) &&
      "AWS deletes it when its instance terminates, which preventDestroy cannot stop.",
  ],
  arn: { kind: "ec2:volume", id: "{rest}" },
  terraformer: "ebs",
  cloudFormation: "AWS::EC2::Volume",
});
