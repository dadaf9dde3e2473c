import * as stock from "@cdktf/provider-aws/lib/cloudfront-cache-policy";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  parametersInCacheKeyAndForwardedToOrigin: {
    cookiesConfig: {
      cookieBehavior: "none" | "whitelist" | "allExcept" | "all";
    };
    headersConfig: {
      headerBehavior: "none" | "whitelist";
    };
    queryStringsConfig: {
      queryStringBehavior: "none" | "whitelist" | "allExcept" | "all";
    };
  };
}

type Config = Narrowed<stock.CloudfrontCachePolicyConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudfrontCachePolicy;

export type { Config as CloudfrontCachePolicyConfig };
export type CloudfrontCachePolicy = stock.CloudfrontCachePolicy;
export const CloudfrontCachePolicy: Constructor = stock.CloudfrontCachePolicy;
