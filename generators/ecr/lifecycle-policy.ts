import { ECRClient, GetLifecyclePolicyCommand } from "@aws-sdk/client-ecr";
import type { EcrLifecyclePolicyConfig } from "@cdktf/provider-aws/lib/ecr-lifecycle-policy";
import { defineGenerator, json, unlessAbsent, type Draft } from "../kit";
import { repository } from "./repository";

export const lifecyclePolicy = defineGenerator({
  type: "aws_ecr_lifecycle_policy",
  service: "ecr",
  permissions: ["ecr:GetLifecyclePolicy"],
  parents: [repository],
  async list(aws, { repositoryName }) {
    const call = aws.client(ECRClient).send(new GetLifecyclePolicyCommand({ repositoryName }));
    const reply = await unlessAbsent(call, "LifecyclePolicyNotFoundException");
    return reply && [{ repositoryName, policy: reply.lifecyclePolicyText }];
  },
  importId: ({ repositoryName }) => repositoryName,
  config: ({ repositoryName, policy }): Draft<EcrLifecyclePolicyConfig, "aws_ecr_lifecycle_policy"> => ({
    repository: repositoryName,
    policy: json(policy),
  }),
  links: { repository: "aws_ecr_repository" },
  terraformer: "ecr",
});
