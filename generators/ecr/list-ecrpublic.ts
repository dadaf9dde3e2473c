import { ECRPUBLICClient, paginateDescribeRepositories } from "@aws-sdk/client-ecr-public";
import { defineListing, listAll } from "../kit";

export const publicRepository = defineListing({
  type: "aws_ecrpublic_repository",
  service: "ecrpublic",
  scope: "global",
  permissions: ["ecr-public:DescribeRepositories"],
  // The other partitions have no public registry.
  list: (aws) =>
    aws.partition === "aws"
      ? listAll(
          aws.client(ECRPUBLICClient),
          paginateDescribeRepositories,
          { maxResults: 1000 },
          (page) => page.repositories,
        )
      : [],
  importId: ({ repositoryName }) => repositoryName,
  identify: ({ repositoryName }) => ({ name: repositoryName }),
  holdsData: true,
  terraformer: "ecrpublic",
});
