import * as stock from "@cdktf/provider-aws/lib/api-gateway-integration";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  connectionType: "INTERNET" | "VPC_LINK";
  contentHandling: "CONVERT_TO_BINARY" | "CONVERT_TO_TEXT";
  httpMethod: "ANY" | "DELETE" | "GET" | "HEAD" | "OPTIONS" | "PATCH" | "POST" | "PUT";
  integrationHttpMethod: "ANY" | "DELETE" | "GET" | "HEAD" | "OPTIONS" | "PATCH" | "POST" | "PUT";
  passthroughBehavior: "WHEN_NO_MATCH" | "WHEN_NO_TEMPLATES" | "NEVER";
  responseTransferMode: "BUFFERED" | "STREAM";
  type: "HTTP" | "AWS" | "MOCK" | "HTTP_PROXY" | "AWS_PROXY";
}

type Config = Narrowed<stock.ApiGatewayIntegrationConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => ApiGatewayIntegration;

export type { Config as ApiGatewayIntegrationConfig };
export type ApiGatewayIntegration = stock.ApiGatewayIntegration;
export const ApiGatewayIntegration: Constructor = stock.ApiGatewayIntegration;
