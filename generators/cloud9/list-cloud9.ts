import { Cloud9Client, paginateListEnvironments } from "@aws-sdk/client-cloud9";
import { defineListing, listAll } from "../kit";

export const environment = defineListing({
  type: "aws_cloud9_environment_ec2",
  service: "cloud9",
  unimportable:
    "AWS returns neither its image nor its instance type, which the provider requires; an import would replace it",
  permissions: ["cloud9:ListEnvironments"],
  list: (aws) =>
    listAll(aws.client(Cloud9Client), paginateListEnvironments, { maxResults: 25 }, (page) => page.environmentIds),
  importId: (id) => id,
  terraformer: "cloud9",
  cloudFormation: { type: "AWS::Cloud9::EnvironmentEC2", otherId: true },
});
