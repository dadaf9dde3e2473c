import {
  CognitoIdentityProviderClient,
  paginateListUserPoolClients,
  paginateListUserPools,
} from "@aws-sdk/client-cognito-identity-provider";
import { CognitoIdentityClient, paginateListIdentityPools } from "@aws-sdk/client-cognito-identity";
import { defineListing, joinId, listAll, ownedBy } from "../kit";

export const identityPool = defineListing({
  type: "aws_cognito_identity_pool",
  service: "cognito",
  permissions: ["cognito-identity:ListIdentityPools"],
  list: (aws) =>
    listAll(
      aws.client(CognitoIdentityClient),
      paginateListIdentityPools,
      { MaxResults: 60 },
      (page) => page.IdentityPools,
    ),
  importId: ({ IdentityPoolId }) => IdentityPoolId,
  identify: ({ IdentityPoolName }) => ({ name: IdentityPoolName }),
  arn: { kind: "cognito-identity:identitypool", id: "{rest}" },
  terraformer: "cognito",
  cloudFormation: "AWS::Cognito::IdentityPool",
});

export const userPool = defineListing({
  type: "aws_cognito_user_pool",
  service: "cognito",
  permissions: ["cognito-idp:ListUserPools"],
  list: (aws) =>
    listAll(
      aws.client(CognitoIdentityProviderClient),
      paginateListUserPools,
      { MaxResults: 60 },
      (page) => page.UserPools,
    ),
  importId: ({ Id }) => Id,
  identify: ({ Id, Name }) => ({ name: Name, exposes: { id: Id } }),
  holdsData: true,
  arn: { kind: "cognito-idp:userpool", id: "{rest}" },
  terraformer: "cognito",
  cloudFormation: "AWS::Cognito::UserPool",
  repeated: ["email_verification_message", "email_verification_subject", "sms_verification_message"],
});

export const userPoolClient = defineListing({
  type: "aws_cognito_user_pool_client",
  service: "cognito",
  permissions: ["cognito-idp:ListUserPoolClients"],
  parents: [userPool],
  list: (aws, { Id }) =>
    listAll(
      aws.client(CognitoIdentityProviderClient),
      paginateListUserPoolClients,
      { UserPoolId: Id, MaxResults: 60 },
      (page) => page.UserPoolClients,
    ),
  importId: ({ UserPoolId, ClientId }) => joinId("/", UserPoolId, ClientId),
  owner: ({ ClientName }) =>
    /^(AmazonOpenSearchService|AWSElasticsearch)-/.test(ClientName ?? "")
      ? ownedBy("OpenSearch Service", "its name says so")
      : undefined,
  identify: ({ ClientId, ClientName }) => ({ name: ClientName, exposes: { id: ClientId } }),
  readsSecret: true,
  stateId: "{user_pool_id}/{id|last}",
  terraformer: "cognito",
  cloudFormation: { type: "AWS::Cognito::UserPoolClient", otherId: true },
  physicalId: "{id|last}",
});
