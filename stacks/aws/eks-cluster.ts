import * as stock from "@cdktf/provider-aws/lib/eks-cluster";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  enabledClusterLogTypes: "api" | "audit" | "authenticator" | "controllerManager" | "scheduler";
  accessConfig: {
    authenticationMode: "API" | "API_AND_CONFIG_MAP" | "CONFIG_MAP";
  };
  computeConfig: {
    nodePools: "general-purpose" | "system";
  };
  controlPlaneScalingConfig: {
    tier: "standard" | "tier-xl" | "tier-2xl" | "tier-4xl";
  };
  encryptionConfig: {
    resources: "secrets";
  };
  kubernetesNetworkConfig: {
    ipFamily: "ipv4" | "ipv6";
  };
  upgradePolicy: {
    supportType: "STANDARD" | "EXTENDED";
  };
}

type Config = Narrowed<stock.EksClusterConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => EksCluster;

export type { Config as EksClusterConfig };
export type EksCluster = stock.EksCluster;
export const EksCluster: Constructor = stock.EksCluster;
