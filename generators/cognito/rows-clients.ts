import {
  CognitoIdentityProviderClient,
  DescribeManagedLoginBrandingByClientCommand,
  DescribeRiskConfigurationCommand,
  GetUICustomizationCommand,
  paginateListUserPoolClients,
  type DescribeRiskConfigurationResponse,
  type GetUICustomizationResponse,
  type UserPoolClientDescription,
} from "@aws-sdk/client-cognito-identity-provider";
import { defineListing, joinId, listAll, unlessAbsent, type Aws } from "../kit";
import { userPool } from "./list-cognito";

/** Settings of a pool or of one of its clients. They are the pool's children, since clients are taken only when named. */

const listClients = "cognito-idp:ListUserPoolClients";

async function forEachClient<Item>(
  aws: Aws,
  UserPoolId: string | undefined,
  read: (client: UserPoolClientDescription) => Promise<Item[]>,
): Promise<Item[]> {
  const clients = await listAll(
    aws.client(CognitoIdentityProviderClient),
    paginateListUserPoolClients,
    { UserPoolId, MaxResults: 60 },
    (page) => page.UserPoolClients,
  );
  return (await Promise.all(clients.map(read))).flat();
}

export const riskConfiguration = defineListing({
  type: "aws_cognito_risk_configuration",
  service: "cognito",
  permissions: [listClients, "cognito-idp:DescribeRiskConfiguration"],
  parents: [userPool],
  async list(aws, { Id: UserPoolId }) {
    const describe = (ClientId?: string): Promise<DescribeRiskConfigurationResponse> =>
      aws.client(CognitoIdentityProviderClient).send(new DescribeRiskConfigurationCommand({ UserPoolId, ClientId }));
    const ofPool = await unlessAbsent(
      describe(),
      "UserPoolAddOnNotEnabledException",
      "FeatureUnavailableInTierException",
    );
    if (!ofPool) return [];
    // A client with no settings of its own is answered with the pool's.
    const ofClients = await forEachClient(aws, UserPoolId, async ({ ClientId }) => {
      const { RiskConfiguration } = await describe(ClientId);
      return RiskConfiguration?.ClientId === ClientId ? [RiskConfiguration] : [];
    });
    return [ofPool.RiskConfiguration, ...ofClients].flatMap((one) =>
      (one?.AccountTakeoverRiskConfiguration ??
      one?.CompromisedCredentialsRiskConfiguration ??
      one?.RiskExceptionConfiguration)
        ? [{ UserPoolId, ClientId: one.ClientId }]
        : [],
    );
  },
  importId: ({ UserPoolId, ClientId }) => (ClientId ? joinId(":", UserPoolId, ClientId) : UserPoolId),
  identify: ({ ClientId }) => ({ suffix: ClientId }),
});

export const uiCustomization = defineListing({
  type: "aws_cognito_user_pool_ui_customization",
  service: "cognito",
  permissions: [listClients, "cognito-idp:GetUICustomization"],
  parents: [userPool],
  async list(aws, { Id: UserPoolId }) {
    const get = (ClientId?: string): Promise<GetUICustomizationResponse> =>
      aws.client(CognitoIdentityProviderClient).send(new GetUICustomizationCommand({ UserPoolId, ClientId }));
    // A pool with no domain has no hosted pages, and calls the request invalid.
    const ofPool = await unlessAbsent(get(), "InvalidParameterException");
    if (!ofPool) return [];
    // A client with no settings of its own is answered with the pool's. The scan drops the repeats.
    const ofClients = await forEachClient(aws, UserPoolId, async ({ ClientId }) => [await get(ClientId)]);
    return [ofPool, ...ofClients].flatMap(({ UICustomization: one }) =>
      one?.CSS || one?.ImageUrl ? [{ UserPoolId, ClientId: one.ClientId ?? "ALL" }] : [],
    );
  },
  importId: ({ UserPoolId, ClientId }) => joinId(",", UserPoolId, ClientId),
  identify: ({ ClientId }) => ({ suffix: ClientId }),
});

export const loginBranding = defineListing({
  type: "aws_cognito_managed_login_branding",
  service: "cognito",
  permissions: [listClients, "cognito-idp:DescribeManagedLoginBrandingByClient"],
  parents: [userPool],
  list: (aws, { Id: UserPoolId }) =>
    forEachClient(aws, UserPoolId, async ({ ClientId, ClientName }) => {
      const call = aws
        .client(CognitoIdentityProviderClient)
        .send(new DescribeManagedLoginBrandingByClientCommand({ UserPoolId, ClientId }));
      const reply = await unlessAbsent(call, "ResourceNotFoundException", "FeatureUnavailableInTierException");
      return reply ? [{ UserPoolId, ClientName, id: reply.ManagedLoginBranding?.ManagedLoginBrandingId }] : [];
    }),
  importId: ({ UserPoolId, id }) => joinId(",", UserPoolId, id),
  identify: ({ ClientName }) => ({ suffix: ClientName }),
});
