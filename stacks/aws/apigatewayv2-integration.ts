import * as stock from "@cdktf/provider-aws/lib/apigatewayv2-integration";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  connectionType: "INTERNET" | "VPC_LINK";
  contentHandlingStrategy: "CONVERT_TO_BINARY" | "CONVERT_TO_TEXT";
  integrationMethod: "ANY" | "DELETE" | "GET" | "HEAD" | "OPTIONS" | "PATCH" | "POST" | "PUT";
  integrationType: "AWS" | "HTTP" | "MOCK" | "HTTP_PROXY" | "AWS_PROXY";
  passthroughBehavior: "WHEN_NO_MATCH" | "NEVER" | "WHEN_NO_TEMPLATES";
  payloadFormatVersion: "1.0" | "2.0";
}

type Config = Narrowed<stock.Apigatewayv2IntegrationConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Apigatewayv2Integration;

export type { Config as Apigatewayv2IntegrationConfig };
export type Apigatewayv2Integration = stock.Apigatewayv2Integration;
export const Apigatewayv2Integration: Constructor = stock.Apigatewayv2Integration;
