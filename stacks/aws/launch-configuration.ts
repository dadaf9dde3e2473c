import * as stock from "@cdktf/provider-aws/lib/launch-configuration";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  metadataOptions: {
    httpEndpoint: "enabled" | "disabled";
    httpTokens: "optional" | "required";
  };
}

type Config = Narrowed<stock.LaunchConfigurationConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => LaunchConfiguration;

export type { Config as LaunchConfigurationConfig };
export type LaunchConfiguration = stock.LaunchConfiguration;
export const LaunchConfiguration: Constructor = stock.LaunchConfiguration;
