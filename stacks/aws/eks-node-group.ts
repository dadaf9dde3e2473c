import * as stock from "@cdktf/provider-aws/lib/eks-node-group";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  amiType:
    | "AL2_x86_64"
    | "AL2_x86_64_GPU"
    | "AL2_ARM_64"
    | "CUSTOM"
    | "BOTTLEROCKET_ARM_64"
    | "BOTTLEROCKET_x86_64"
    | "BOTTLEROCKET_ARM_64_FIPS"
    | "BOTTLEROCKET_x86_64_FIPS"
    | "BOTTLEROCKET_ARM_64_NVIDIA"
    | "BOTTLEROCKET_x86_64_NVIDIA"
    | "WINDOWS_CORE_2019_x86_64"
    | "WINDOWS_FULL_2019_x86_64"
    | "WINDOWS_CORE_2022_x86_64"
    | "WINDOWS_FULL_2022_x86_64"
    | "AL2023_x86_64_STANDARD"
    | "AL2023_ARM_64_STANDARD"
    | "AL2023_x86_64_NEURON"
    | "AL2023_x86_64_NVIDIA"
    | "AL2023_ARM_64_NVIDIA";
  capacityType: "ON_DEMAND" | "SPOT" | "CAPACITY_BLOCK";
  nodeRepairConfig: {
    nodeRepairConfigOverrides: {
      repairAction: "Replace" | "Reboot" | "NoAction";
    };
  };
  taint: {
    effect: "NO_SCHEDULE" | "NO_EXECUTE" | "PREFER_NO_SCHEDULE";
  };
}

type Config = Narrowed<stock.EksNodeGroupConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => EksNodeGroup;

export type { Config as EksNodeGroupConfig };
export type EksNodeGroup = stock.EksNodeGroup;
export const EksNodeGroup: Constructor = stock.EksNodeGroup;
