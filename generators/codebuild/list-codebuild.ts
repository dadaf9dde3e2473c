import { CodeBuildClient, paginateListProjects } from "@aws-sdk/client-codebuild";
import { arn, defineListing, listAll } from "../kit";

export const project = defineListing({
  type: "aws_codebuild_project",
  service: "codebuild",
  permissions: ["codebuild:ListProjects"],
  list: (aws) => listAll(aws.client(CodeBuildClient), paginateListProjects, {}, (page) => page.projects),
  importId: (name, aws) => arn(aws, "codebuild", `project/${name}`),
  identify: (name) => ({ name }),
  arn: { kind: "codebuild:project", id: "{arn}" },
  stateId: "{arn}",
  terraformer: "codebuild",
  cloudFormation: { type: "AWS::CodeBuild::Project", otherId: true },
  physicalId: "{id|last}",
});
