import * as stock from "@cdktf/provider-aws/lib/apigatewayv2-authorizer";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  authorizerPayloadFormatVersion: "1.0" | "2.0";
  authorizerType: "REQUEST" | "JWT";
}

type Config = Narrowed<stock.Apigatewayv2AuthorizerConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Apigatewayv2Authorizer;

export type { Config as Apigatewayv2AuthorizerConfig };
export type Apigatewayv2Authorizer = stock.Apigatewayv2Authorizer;
export const Apigatewayv2Authorizer: Constructor = stock.Apigatewayv2Authorizer;
