import { CodeDeployClient, paginateListApplications } from "@aws-sdk/client-codedeploy";
import { defineListing, listAll } from "../kit";

export const app = defineListing({
  type: "aws_codedeploy_app",
  service: "codedeploy",
  permissions: ["codedeploy:ListApplications"],
  list: (aws) => listAll(aws.client(CodeDeployClient), paginateListApplications, {}, (page) => page.applications),
  importId: (name) => name,
  identify: (name) => ({ name }),
  stateId: "{name}",
  terraformer: "codedeploy",
  cloudFormation: "AWS::CodeDeploy::Application",
});
