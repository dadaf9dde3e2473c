import * as stock from "@cdktf/provider-aws/lib/api-gateway-stage";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  cacheClusterSize: "0.5" | "1.6" | "6.1" | "13.5" | "28.4" | "58.2" | "118" | "237";
}

type Config = Narrowed<stock.ApiGatewayStageConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => ApiGatewayStage;

export type { Config as ApiGatewayStageConfig };
export type ApiGatewayStage = stock.ApiGatewayStage;
export const ApiGatewayStage: Constructor = stock.ApiGatewayStage;
