import { GetInstanceProfileCommand, IAMClient, paginateListInstanceProfiles } from "@aws-sdk/client-iam";
import type { IamInstanceProfileConfig } from "@cdktf/provider-aws/lib/iam-instance-profile";
import { defineGenerator, listAll, need, ownedBy, tagMap, waive, unlessAbsent, type Draft } from "../kit";
import { danglingRole } from "./dangling-role";
import { instanceProfileHooks } from "./hooks";

const nodeGroupProfile = /^eks-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export const instanceProfile = defineGenerator({
  type: "aws_iam_instance_profile",
  service: "iam",
  scope: "global",
  permissions: ["iam:ListInstanceProfiles", "iam:GetInstanceProfile", "iam:GetRole"],
  list: (aws) =>
    listAll(aws.client(IAMClient), paginateListInstanceProfiles, { MaxItems: 1000 }, (page) => page.InstanceProfiles),
  importId: ({ InstanceProfileName }) => InstanceProfileName,
  owner: ({ InstanceProfileName = "" }) =>
    nodeGroupProfile.test(InstanceProfileName)
      ? ownedBy("EKS", "it is named eks-<id>, as a node group's is")
      : undefined,
  // The listing has no tags.
  async read({ InstanceProfileName }, aws) {
    const reply = await aws.client(IAMClient).send(new GetInstanceProfileCommand({ InstanceProfileName }));
    const profile = need(reply.InstanceProfile, "InstanceProfile");
    // A snapshot may not hold the role, and the provider reads nothing for a snapshot.
    const hazard = await unlessAbsent(danglingRole(profile, aws), "NotRecorded");
    if (hazard) throw new Error(`${hazard}, and import again later`);
    return profile;
  },
  identify: ({ InstanceProfileName: name, Arn }) => ({ name, exposes: { name, arn: Arn } }),
  config: (profile): Draft<IamInstanceProfileConfig, "aws_iam_instance_profile"> => ({
    name: profile.InstanceProfileName,
    namePrefix: waive("the name is written in full"),
    path: profile.Path,
    role: profile.Roles?.[0]?.RoleName,
    tags: tagMap(profile.Tags),
  }),
  links: { role: "aws_iam_role" },
  crashesWithout: ["CreateDate"],
  unreadWithout: { Path: "path" },
  lookup: { kind: "profile", by: { name: "{name}" }, gives: ["name", "arn"] },
  terraformer: "iam",
  cloudFormation: "AWS::IAM::InstanceProfile",
  hooks: instanceProfileHooks,
});
