import { CodeBuildClient, paginateListProjects } from "@aws-sdk/client-codebuild";
import { arn, defineListing, listAll } from "../kit";
import { whereOffered } from "../offered";

export const project = defineListing({
  type: "aws_codebuild_project",
  service: "codebuild",
  permissions: ["codebuild:ListProjects"],
  list: (aws) =>
    whereOffered(
      aws,
      "codebuild",
      listAll(aws.client(CodeBuildClient), paginateListProjects, {}, (page) => page.projects),
    ),
  importId: (name, aws) => arn(aws, "codebuild", `project/${name}`),
  identify: (name) => ({ name }),
});
