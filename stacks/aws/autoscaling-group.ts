import * as stock from "@cdktf/provider-aws/lib/autoscaling-group";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  desiredCapacityType: "memory-mib" | "units" | "vcpu";
  availabilityZoneDistribution: {
    capacityDistributionStrategy: "balanced-only" | "balanced-best-effort";
  };
  capacityReservationSpecification: {
    capacityReservationPreference: "capacity-reservations-only" | "capacity-reservations-first" | "none" | "default";
  };
  initialLifecycleHook: {
    defaultResult: "ABANDON" | "CONTINUE";
    lifecycleTransition: "autoscaling:EC2_INSTANCE_LAUNCHING" | "autoscaling:EC2_INSTANCE_TERMINATING";
  };
  instanceRefresh: {
    strategy: "Rolling" | "ReplaceRootVolume";
    preferences: {
      scaleInProtectedInstances: "Refresh" | "Ignore" | "Wait";
      standbyInstances: "Terminate" | "Ignore" | "Wait";
    };
  };
  mixedInstancesPolicy: {
    launchTemplate: {
      override: {
        instanceRequirements: {
          acceleratorManufacturers: "nvidia" | "amd" | "amazon-web-services" | "xilinx";
          acceleratorNames: "a100" | "v100" | "k80" | "t4" | "m60" | "radeon-pro-v520" | "vu9p";
          acceleratorTypes: "gpu" | "fpga" | "inference";
          bareMetal: "included" | "excluded" | "required";
          burstablePerformance: "included" | "excluded" | "required";
          cpuManufacturers: "intel" | "amd" | "amazon-web-services" | "apple";
          instanceGenerations: "current" | "previous";
          localStorage: "included" | "excluded" | "required";
          localStorageTypes: "hdd" | "ssd";
        };
      };
    };
  };
  warmPool: {
    poolState: "Stopped" | "Running" | "Hibernated";
  };
}

type Config = Narrowed<stock.AutoscalingGroupConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => AutoscalingGroup;

export type { Config as AutoscalingGroupConfig };
export type AutoscalingGroup = stock.AutoscalingGroup;
export const AutoscalingGroup: Constructor = stock.AutoscalingGroup;
