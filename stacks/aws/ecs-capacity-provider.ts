import * as stock from "@cdktf/provider-aws/lib/ecs-capacity-provider";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  autoScalingGroupProvider: {
    managedDraining: "ENABLED" | "DISABLED";
    managedTerminationProtection: "ENABLED" | "DISABLED";
    managedScaling: {
      status: "ENABLED" | "DISABLED";
    };
  };
  managedInstancesProvider: {
    propagateTags: "CAPACITY_PROVIDER" | "NONE";
    instanceLaunchTemplate: {
      monitoring: "BASIC" | "DETAILED";
      instanceRequirements: {
        acceleratorManufacturers: "amazon-web-services" | "amd" | "nvidia" | "xilinx" | "habana";
        acceleratorNames:
          | "a100"
          | "inferentia"
          | "k520"
          | "k80"
          | "m60"
          | "radeon-pro-v520"
          | "t4"
          | "vu9p"
          | "v100"
          | "a10g"
          | "h100"
          | "t4g";
        acceleratorTypes: "gpu" | "fpga" | "inference";
        bareMetal: "included" | "required" | "excluded";
        burstablePerformance: "included" | "required" | "excluded";
        cpuManufacturers: "intel" | "amd" | "amazon-web-services";
        instanceGenerations: "current" | "previous";
        localStorage: "included" | "required" | "excluded";
        localStorageTypes: "hdd" | "ssd";
      };
    };
  };
}

type Config = Narrowed<stock.EcsCapacityProviderConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => EcsCapacityProvider;

export type { Config as EcsCapacityProviderConfig };
export type EcsCapacityProvider = stock.EcsCapacityProvider;
export const EcsCapacityProvider: Constructor = stock.EcsCapacityProvider;
