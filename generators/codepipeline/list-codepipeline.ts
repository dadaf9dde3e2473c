import { CodePipelineClient, paginateListPipelines, paginateListWebhooks } from "@aws-sdk/client-codepipeline";
import { defineListing, holdsSecret, listAll, tagMap } from "../kit";

export const pipeline = defineListing({
  type: "aws_codepipeline",
  service: "codepipeline",
  permissions: ["codepipeline:ListPipelines"],
  list: (aws) =>
    listAll(aws.client(CodePipelineClient), paginateListPipelines, { maxResults: 1000 }, (page) => page.pipelines),
  importId: ({ name }) => name,
  identify: ({ name }) => ({ name }),
  arn: { kind: "codepipeline:", id: "{rest}" },
  terraformer: "codepipeline",
  cloudFormation: "AWS::CodePipeline::Pipeline",
});

export const webhook = defineListing({
  type: "aws_codepipeline_webhook",
  service: "codepipeline",
  permissions: ["codepipeline:ListWebhooks"],
  list: (aws) =>
    listAll(aws.client(CodePipelineClient), paginateListWebhooks, { MaxResults: 100 }, (page) => page.webhooks),
  importId: ({ arn }) => arn,
  owner: ({ definition }) =>
    definition?.authentication === "GITHUB_HMAC"
      ? holdsSecret("the provider keeps its secret token in the state")
      : undefined,
  identify: ({ definition, tags }) => ({ name: definition?.name, tags: tagMap(tags) }),
  terraformer: "codepipeline",
});
