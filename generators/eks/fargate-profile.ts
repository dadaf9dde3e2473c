import {
  DescribeFargateProfileCommand,
  EKSClient,
  paginateListFargateProfiles,
  type FargateProfile,
} from "@aws-sdk/client-eks";
import type { EksFargateProfileConfig } from "@cdktf/provider-aws/lib/eks-fargate-profile";
import { defineGenerator, joinId, listAll, need, type Aws, type Draft } from "../kit";
import { cluster } from "./cluster";
import { ifDeleting } from "./status";

export const fargateProfile = defineGenerator({
  type: "aws_eks_fargate_profile",
  service: "eks",
  permissions: ["eks:ListFargateProfiles", "eks:DescribeFargateProfile"],
  parents: [cluster],
  async list(aws, { name: clusterName }) {
    const input = { clusterName, maxResults: 100 };
    const names = await listAll(
      aws.client(EKSClient),
      paginateListFargateProfiles,
      input,
      (page) => page.fargateProfileNames,
    );
    return names.map((fargateProfileName) => ({ clusterName, fargateProfileName }));
  },
  importId: ({ clusterName, fargateProfileName }) => joinId(":", clusterName, fargateProfileName),
  owner: async (key, aws) => ifDeleting(await describe(key, aws)),
  read: describe,
  identify: ({ fargateProfileName, fargateProfileArn }) => ({
    suffix: fargateProfileName,
    exposes: { arn: fargateProfileArn },
  }),
  config: (live): Draft<EksFargateProfileConfig, "aws_eks_fargate_profile"> => ({
    clusterName: live.clusterName,
    fargateProfileName: live.fargateProfileName,
    podExecutionRoleArn: live.podExecutionRoleArn,
    subnetIds: live.subnets,
    selector: live.selectors?.map(({ namespace, labels }) => ({ namespace, labels })),
    tags: live.tags,
  }),
  links: { clusterName: "aws_eks_cluster", podExecutionRoleArn: "aws_iam_role", subnetIds: "aws_subnet" },
  arn: { kind: "eks:fargateprofile" },
  cloudFormation: { type: "AWS::EKS::FargateProfile", otherId: true, key: "{parts|join :}" },
});

async function describe(
  key: { clusterName: string | undefined; fargateProfileName: string },
  aws: Aws,
): Promise<FargateProfile> {
  const reply = await aws.client(EKSClient).send(new DescribeFargateProfileCommand(key));
  return need(reply.fargateProfile, "Fargate profile");
}
