import * as stock from "@cdktf/provider-aws/lib/cloudfront-origin-request-policy";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  cookiesConfig: {
    cookieBehavior: "none" | "whitelist" | "all" | "allExcept";
  };
  headersConfig: {
    headerBehavior: "none" | "whitelist" | "allViewer" | "allViewerAndWhitelistCloudFront" | "allExcept";
  };
  queryStringsConfig: {
    queryStringBehavior: "none" | "whitelist" | "all" | "allExcept";
  };
}

type Config = Narrowed<stock.CloudfrontOriginRequestPolicyConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudfrontOriginRequestPolicy;

export type { Config as CloudfrontOriginRequestPolicyConfig };
export type CloudfrontOriginRequestPolicy = stock.CloudfrontOriginRequestPolicy;
export const CloudfrontOriginRequestPolicy: Constructor = stock.CloudfrontOriginRequestPolicy;
