import * as stock from "@cdktf/provider-aws/lib/api-gateway-rest-api";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  apiKeySource: "HEADER" | "AUTHORIZER";
  putRestApiMode: "merge" | "overwrite";
  endpointConfiguration: {
    ipAddressType: "ipv4" | "dualstack";
    types: "REGIONAL" | "EDGE" | "PRIVATE";
  };
}

type Config = Narrowed<stock.ApiGatewayRestApiConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => ApiGatewayRestApi;

export type { Config as ApiGatewayRestApiConfig };
export type ApiGatewayRestApi = stock.ApiGatewayRestApi;
export const ApiGatewayRestApi: Constructor = stock.ApiGatewayRestApi;
