import { AppSyncClient, paginateListGraphqlApis } from "@aws-sdk/client-appsync";
import { defineListing, listAll, ownedByAnotherAccount } from "../kit";
import { whereOffered } from "../offered";

export const graphqlApi = defineListing({
  type: "aws_appsync_graphql_api",
  service: "appsync",
  permissions: ["appsync:ListGraphqlApis"],
  list: (aws) =>
    whereOffered(
      aws,
      "appsync",
      listAll(aws.client(AppSyncClient), paginateListGraphqlApis, { maxResults: 25 }, (page) => page.graphqlApis),
    ),
  importId: ({ apiId }) => apiId,
  owner: ({ owner }, aws) => ownedByAnotherAccount(owner, aws.account),
  identify: ({ name, arn, tags }) => ({ name, tags, exposes: { arn } }),
});
