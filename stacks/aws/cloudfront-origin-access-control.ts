import * as stock from "@cdktf/provider-aws/lib/cloudfront-origin-access-control";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  originAccessControlOriginType: "s3" | "mediastore" | "mediapackagev2" | "lambda";
  signingBehavior: "never" | "always" | "no-override";
  signingProtocol: "sigv4";
}

type Config = Narrowed<stock.CloudfrontOriginAccessControlConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudfrontOriginAccessControl;

export type { Config as CloudfrontOriginAccessControlConfig };
export type CloudfrontOriginAccessControl = stock.CloudfrontOriginAccessControl;
export const CloudfrontOriginAccessControl: Constructor = stock.CloudfrontOriginAccessControl;
