import * as stock from "@cdktf/provider-aws/lib/api-gateway-authorizer";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  type: "TOKEN" | "REQUEST" | "COGNITO_USER_POOLS";
}

type Config = Narrowed<stock.ApiGatewayAuthorizerConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => ApiGatewayAuthorizer;

export type { Config as ApiGatewayAuthorizerConfig };
export type ApiGatewayAuthorizer = stock.ApiGatewayAuthorizer;
export const ApiGatewayAuthorizer: Constructor = stock.ApiGatewayAuthorizer;
