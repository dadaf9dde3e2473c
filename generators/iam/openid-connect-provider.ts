import { GetOpenIDConnectProviderCommand, IAMClient, ListOpenIDConnectProvidersCommand } from "@aws-sdk/client-iam";
import type { IamOpenidConnectProviderConfig } from "@cdktf/provider-aws/lib/iam-openid-connect-provider";
import { defineGenerator, keep, tagMap, type Draft } from "../kit";

export const openidConnectProvider = defineGenerator({
  type: "aws_iam_openid_connect_provider",
  service: "iam",
  scope: "global",
  permissions: ["iam:ListOpenIDConnectProviders", "iam:GetOpenIDConnectProvider"],
  list: async (aws) =>
    (await aws.client(IAMClient).send(new ListOpenIDConnectProvidersCommand({}))).OpenIDConnectProviderList,
  importId: ({ Arn }) => Arn,
  read: async ({ Arn }, aws) => ({
    ...(await aws.client(IAMClient).send(new GetOpenIDConnectProviderCommand({ OpenIDConnectProviderArn: Arn }))),
    Arn,
  }),
  identify: ({ Arn, Url, Tags }) => ({ name: tagMap(Tags).Name ?? Url, exposes: { arn: Arn } }),
  config: (provider): Draft<IamOpenidConnectProviderConfig, "aws_iam_openid_connect_provider"> => ({
    // IAM drops the scheme, which the provider demands.
    url: provider.Url && `https://${provider.Url}`,
    clientIdList: keep(provider.ClientIDList ?? []),
    thumbprintList: provider.ThumbprintList,
    tags: tagMap(provider.Tags),
  }),
  lookup: { kind: "provider", by: { url: "https://{arn|after :oidc-provider/}" }, gives: ["arn"] },
  cloudFormation: "AWS::IAM::OIDCProvider",
  respelt: { url: "https://{url}" },
});
