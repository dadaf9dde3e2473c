import * as stock from "@cdktf/provider-aws/lib/cloudfront-response-headers-policy";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  securityHeadersConfig: {
    frameOptions: {
      frameOption: "DENY" | "SAMEORIGIN";
    };
    referrerPolicy: {
      referrerPolicy:
        | "no-referrer"
        | "no-referrer-when-downgrade"
        | "origin"
        | "origin-when-cross-origin"
        | "same-origin"
        | "strict-origin"
        | "strict-origin-when-cross-origin"
        | "unsafe-url";
    };
  };
}

type Config = Narrowed<stock.CloudfrontResponseHeadersPolicyConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudfrontResponseHeadersPolicy;

export type { Config as CloudfrontResponseHeadersPolicyConfig };
export type CloudfrontResponseHeadersPolicy = stock.CloudfrontResponseHeadersPolicy;
export const CloudfrontResponseHeadersPolicy: Constructor = stock.CloudfrontResponseHeadersPolicy;
