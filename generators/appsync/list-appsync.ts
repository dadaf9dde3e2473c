import { AppSyncClient, paginateListGraphqlApis } from "@aws-sdk/client-appsync";
import { defineListing, listAll, ownedByAnotherAccount } from "../kit";

export const graphqlApi = defineListing({
  type: "aws_appsync_graphql_api",
  service: "appsync",
  permissions: ["appsync:ListGraphqlApis"],
  list: (aws) =>
    listAll(aws.client(AppSyncClient), paginateListGraphqlApis, { maxResults: 25 }, (page) => page.graphqlApis),
  importId: ({ apiId }) => apiId,
  owner: ({ owner }, aws) => ownedByAnotherAccount(owner, aws.account),
  identify: ({ name, arn, tags }) => ({ name, tags, exposes: { arn } }),
  terraformer: "appsync",
  cloudFormation: { type: "AWS::AppSync::GraphQLApi", otherId: true, key: "{id|last}" },
});
