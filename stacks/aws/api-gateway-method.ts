import * as stock from "@cdktf/provider-aws/lib/api-gateway-method";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  httpMethod: "ANY" | "DELETE" | "GET" | "HEAD" | "OPTIONS" | "PATCH" | "POST" | "PUT";
}

type Config = Narrowed<stock.ApiGatewayMethodConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => ApiGatewayMethod;

export type { Config as ApiGatewayMethodConfig };
export type ApiGatewayMethod = stock.ApiGatewayMethod;
export const ApiGatewayMethod: Constructor = stock.ApiGatewayMethod;
