import * as stock from "@cdktf/provider-aws/lib/api-gateway-integration-response";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  contentHandling: "CONVERT_TO_BINARY" | "CONVERT_TO_TEXT";
  httpMethod: "ANY" | "DELETE" | "GET" | "HEAD" | "OPTIONS" | "PATCH" | "POST" | "PUT";
}

type Config = Narrowed<stock.ApiGatewayIntegrationResponseConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => ApiGatewayIntegrationResponse;

export type { Config as ApiGatewayIntegrationResponseConfig };
export type ApiGatewayIntegrationResponse = stock.ApiGatewayIntegrationResponse;
export const ApiGatewayIntegrationResponse: Constructor = stock.ApiGatewayIntegrationResponse;
