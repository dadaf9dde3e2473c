import * as stock from "@cdktf/provider-aws/lib/apigatewayv2-api";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  apiKeySelectionExpression: "$context.authorizer.usageIdentifierKey" | "$request.header.x-api-key";
  ipAddressType: "ipv4" | "dualstack";
  protocolType: "WEBSOCKET" | "HTTP";
}

type Config = Narrowed<stock.Apigatewayv2ApiConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Apigatewayv2Api;

export type { Config as Apigatewayv2ApiConfig };
export type Apigatewayv2Api = stock.Apigatewayv2Api;
export const Apigatewayv2Api: Constructor = stock.Apigatewayv2Api;
