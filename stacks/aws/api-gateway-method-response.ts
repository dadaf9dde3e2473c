import * as stock from "@cdktf/provider-aws/lib/api-gateway-method-response";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  httpMethod: "ANY" | "DELETE" | "GET" | "HEAD" | "OPTIONS" | "PATCH" | "POST" | "PUT";
}

type Config = Narrowed<stock.ApiGatewayMethodResponseConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => ApiGatewayMethodResponse;

export type { Config as ApiGatewayMethodResponseConfig };
export type ApiGatewayMethodResponse = stock.ApiGatewayMethodResponse;
export const ApiGatewayMethodResponse: Constructor = stock.ApiGatewayMethodResponse;
