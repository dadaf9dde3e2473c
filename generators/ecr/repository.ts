import { ECRClient, ListTagsForResourceCommand, paginateDescribeRepositories } from "@aws-sdk/client-ecr";
import type { EcrRepositoryConfig } from "@cdktf/provider-aws/lib/ecr-repository";
import { checked, defineGenerator, listAll, tagMap, waive, type Draft } from "../kit";

export const repository = defineGenerator({
  type: "aws_ecr_repository",
  service: "ecr",
  permissions: ["ecr:DescribeRepositories", "ecr:ListTagsForResource"],
  list: (aws) =>
    listAll(aws.client(ECRClient), paginateDescribeRepositories, { maxResults: 1000 }, (page) => page.repositories),
  importId: ({ repositoryName }) => repositoryName,
  async read(listed, aws) {
    const { tags } = await aws
      .client(ECRClient)
      .send(new ListTagsForResourceCommand({ resourceArn: listed.repositoryArn }));
    return { ...listed, tags };
  },
  identify: (live) => ({
    exposes: { name: live.repositoryName, arn: live.repositoryArn, repository_url: live.repositoryUri },
  }),
  config: ({ encryptionConfiguration: encryption, ...live }): Draft<EcrRepositoryConfig, "aws_ecr_repository"> => ({
    name: live.repositoryName,
    imageTagMutability: checked(live.imageTagMutability),
    imageTagMutabilityExclusionFilter: live.imageTagMutabilityExclusionFilters?.map(({ filter, filterType }) => ({
      filter,
      filterType: checked(filterType),
    })),
    imageScanningConfiguration: live.imageScanningConfiguration?.scanOnPush ? { scanOnPush: true } : undefined,
    encryptionConfiguration: encryption?.kmsKey
      ? [{ encryptionType: checked(encryption.encryptionType), kmsKey: encryption.kmsKey }]
      : undefined,
    forceDelete: waive("it only tells Terraform to delete a repository that still holds images"),
    tags: tagMap(live.tags),
  }),
  links: { "encryptionConfiguration.kmsKey": "aws_kms_key" },
  unreadWithout: {
    imageTagMutability: "image_tag_mutability",
    "encryptionConfiguration.encryptionType": "encryption_configuration",
  },
  lookup: { kind: "repository", by: { name: "{name}" }, gives: ["name", "arn", "repository_url"] },
  holdsData: true,
  arn: { kind: "ecr:repository", id: "{rest}" },
  terraformer: "ecr",
  cloudFormation: "AWS::ECR::Repository",
});
