import {
  CodeCommitClient,
  paginateListApprovalRuleTemplates,
  paginateListRepositories,
} from "@aws-sdk/client-codecommit";
import { defineListing, listAll } from "../kit";

export const approvalRuleTemplate = defineListing({
  type: "aws_codecommit_approval_rule_template",
  service: "codecommit",
  permissions: ["codecommit:ListApprovalRuleTemplates"],
  list: (aws) =>
    listAll(
      aws.client(CodeCommitClient),
      paginateListApprovalRuleTemplates,
      { maxResults: 100 },
      (page) => page.approvalRuleTemplateNames,
    ),
  importId: (name) => name,
  identify: (name) => ({ name }),
  terraformer: "codecommit",
});

export const repository = defineListing({
  type: "aws_codecommit_repository",
  service: "codecommit",
  permissions: ["codecommit:ListRepositories"],
  list: (aws) => listAll(aws.client(CodeCommitClient), paginateListRepositories, {}, (page) => page.repositories),
  importId: ({ repositoryName }) => repositoryName,
  traits: ({ repositoryId }) => ({ physicalId: repositoryId }),
  identify: ({ repositoryName }) => ({ name: repositoryName }),
  holdsData: true,
  arn: { kind: "codecommit:", id: "{rest}" },
  terraformer: "codecommit",
  cloudFormation: { type: "AWS::CodeCommit::Repository", otherId: true },
});
