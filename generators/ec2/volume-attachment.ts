import type { VolumeAttachmentConfig } from "@cdktf/provider-aws/lib/volume-attachment";
import { defineGenerator, joinId, waive, type Draft } from "../kit";
import { ebsVolume } from "./ebs-volume";
import { ownedWithInstance } from "./owners";
import { goneByState } from "./state";

const detachOption = waive("it only tells Terraform how to detach the volume");

export const volumeAttachment = defineGenerator({
  type: "aws_volume_attachment",
  service: "ebs",
  permissions: ["ec2:DescribeInstances"],
  parents: [ebsVolume],
  list: (_aws, volume) => volume.Attachments,
  importId: ({ Device, VolumeId, InstanceId }) => joinId(":", Device, VolumeId, InstanceId),
  owner: ({ State, InstanceId }, aws) => goneByState(State) ?? ownedWithInstance(InstanceId, aws),
  identify: () => ({ suffix: "attachment" }),
  config: (attachment): Draft<VolumeAttachmentConfig, "aws_volume_attachment"> => ({
    instanceId: attachment.InstanceId,
    volumeId: attachment.VolumeId,
    deviceName: attachment.Device,
    forceDetach: detachOption,
    skipDestroy: detachOption,
    stopInstanceBeforeDetaching: detachOption,
  }),
  links: { instanceId: "aws_instance", volumeId: "aws_ebs_volume" },
  stateId: "{device_name}:{volume_id}:{instance_id}",
  terraformer: "ebs",
  cloudFormation: { type: "AWS::EC2::VolumeAttachment", otherId: true, key: "{part1}:{part2}", parents: ["VolumeId"] },
  physicalId: "{id|after :}",
});
