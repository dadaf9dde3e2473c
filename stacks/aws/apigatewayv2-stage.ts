import * as stock from "@cdktf/provider-aws/lib/apigatewayv2-stage";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  defaultRouteSettings: {
    loggingLevel: "ERROR" | "INFO" | "OFF";
  };
  routeSettings: {
    loggingLevel: "ERROR" | "INFO" | "OFF";
  };
}

type Config = Narrowed<stock.Apigatewayv2StageConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Apigatewayv2Stage;

export type { Config as Apigatewayv2StageConfig };
export type Apigatewayv2Stage = stock.Apigatewayv2Stage;
export const Apigatewayv2Stage: Constructor = stock.Apigatewayv2Stage;
