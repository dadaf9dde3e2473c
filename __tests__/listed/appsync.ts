import { defineSeeds } from "../rig/seeds";

const byIam = [{ authType: "AWS_IAM" }];

export default defineSeeds({
  seeds: [
    { call: "appsync CreateGraphqlApi", input: { name: "catalog", authenticationType: "AWS_IAM" }, as: "graph" },
    {
      call: "appsync CreateApiCache",
      input: {
        apiId: "{{graph.graphqlApi.apiId}}",
        ttl: 300,
        apiCachingBehavior: "FULL_REQUEST_CACHING",
        type: "SMALL",
      },
      type: "aws_appsync_api_cache",
      holds: { ttl: 300, type: "SMALL" },
    },
    {
      call: "appsync CreateApi",
      input: {
        name: "scores",
        eventConfig: {
          authProviders: byIam,
          connectionAuthModes: byIam,
          defaultPublishAuthModes: byIam,
          defaultSubscribeAuthModes: byIam,
        },
      },
      as: "events",
      type: "aws_appsync_api",
      holds: { name: "scores" },
    },
    {
      call: "appsync CreateChannelNamespace",
      input: { apiId: "{{events.api.apiId}}", name: "football" },
      type: "aws_appsync_channel_namespace",
      holds: { name: "football" },
    },
  ],
});
