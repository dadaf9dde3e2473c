import * as stock from "@cdktf/provider-aws/lib/api-gateway-method-settings";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  settings: {
    loggingLevel: "OFF" | "ERROR" | "INFO";
    unauthorizedCacheControlHeaderStrategy:
      "FAIL_WITH_403" | "SUCCEED_WITH_RESPONSE_HEADER" | "SUCCEED_WITHOUT_RESPONSE_HEADER";
  };
}

type Config = Narrowed<stock.ApiGatewayMethodSettingsConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => ApiGatewayMethodSettings;

export type { Config as ApiGatewayMethodSettingsConfig };
export type ApiGatewayMethodSettings = stock.ApiGatewayMethodSettings;
export const ApiGatewayMethodSettings: Constructor = stock.ApiGatewayMethodSettings;
