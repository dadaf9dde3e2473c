import { ECRClient, GetRepositoryPolicyCommand } from "@aws-sdk/client-ecr";
import type { EcrRepositoryPolicyConfig } from "@cdktf/provider-aws/lib/ecr-repository-policy";
import { defineGenerator, json, unlessAbsent, type Draft } from "../kit";
import { repository } from "./repository";

export const repositoryPolicy = defineGenerator({
  type: "aws_ecr_repository_policy",
  service: "ecr",
  permissions: ["ecr:GetRepositoryPolicy"],
  parents: [repository],
  async list(aws, { repositoryName }) {
    const call = aws.client(ECRClient).send(new GetRepositoryPolicyCommand({ repositoryName }));
    const reply = await unlessAbsent(call, "RepositoryPolicyNotFoundException");
    return reply && [{ repositoryName, policy: reply.policyText }];
  },
  importId: ({ repositoryName }) => repositoryName,
  config: ({ repositoryName, policy }): Draft<EcrRepositoryPolicyConfig, "aws_ecr_repository_policy"> => ({
    repository: repositoryName,
    policy: json(policy),
  }),
  links: { repository: "aws_ecr_repository" },
  terraformer: "ecr",
});
