import { GetSAMLProviderCommand, IAMClient, ListSAMLProvidersCommand } from "@aws-sdk/client-iam";
import type { IamSamlProviderConfig } from "@cdktf/provider-aws/lib/iam-saml-provider";
import { defineGenerator, ownedBy, tagMap, type Draft } from "../kit";

export const samlProvider = defineGenerator({
  type: "aws_iam_saml_provider",
  service: "iam",
  scope: "global",
  permissions: ["iam:ListSAMLProviders", "iam:GetSAMLProvider"],
  list: async (aws) => (await aws.client(IAMClient).send(new ListSAMLProvidersCommand({}))).SAMLProviderList,
  importId: ({ Arn }) => Arn,
  owner: ({ Arn = "" }) =>
    /\/AWSSSO_\w+_DO_NOT_DELETE$/.test(Arn)
      ? ownedBy("IAM Identity Center", "it is named AWSSSO_<id>_DO_NOT_DELETE")
      : undefined,
  read: async ({ Arn }, aws) => ({
    ...(await aws.client(IAMClient).send(new GetSAMLProviderCommand({ SAMLProviderArn: Arn }))),
    Arn,
  }),
  identify: ({ Arn }) => ({ exposes: { arn: Arn } }),
  config: (provider): Draft<IamSamlProviderConfig, "aws_iam_saml_provider"> => ({
    name: provider.Arn?.split("/").at(-1),
    samlMetadataDocument: provider.SAMLMetadataDocument,
    tags: tagMap(provider.Tags),
  }),
  notes: ({ PrivateKeyList = [] }) => [
    PrivateKeyList.length > 0 && "It decrypts assertions with private keys, which the provider cannot describe.",
  ],
  cloudFormation: "AWS::IAM::SAMLProvider",
});
