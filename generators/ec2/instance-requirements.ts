import type { InstanceRequirements as GroupRequirements } from "@aws-sdk/client-auto-scaling";
import type { InstanceRequirements } from "@aws-sdk/client-ec2";
import type { LaunchTemplateConfig } from "@cdktf/provider-aws/lib/launch-template";
import { checked, keep, type BlockOf, type Draft, type Kept, type LiveEnum } from "../kit";

type Block = BlockOf<Draft<LaunchTemplateConfig, "aws_launch_template">["instanceRequirements"]>;

/** A launch template and a group's override accept different enum values, so the engine checks each. */
type Requirements = {
  readonly [Key in keyof Block]: Key extends EnumList
    ? readonly (LiveEnum | undefined)[] | undefined
    : Key extends "bareMetal" | "burstablePerformance" | "localStorage"
      ? LiveEnum | undefined
      : Block[Key];
};

type EnumList =
  | `accelerator${"Manufacturers" | "Names" | "Types"}`
  | "cpuManufacturers"
  | "instanceGenerations"
  | "localStorageTypes";

interface Range {
  readonly min: number | undefined;
  readonly max: number | undefined;
}

function range(limits: { Min?: number | undefined; Max?: number | undefined } | undefined): Kept<Range> | undefined {
  return limits && keep({ min: limits.Min, max: limits.Max });
}

/** To AWS a minimum of 0 is none. A template must give at least 1, which every instance type has. */
export function withLeastMinimums(wanted: InstanceRequirements | undefined): InstanceRequirements | undefined {
  return (
    wanted && {
      ...wanted,
      VCpuCount: { ...wanted.VCpuCount, Min: wanted.VCpuCount?.Min || 1 },
      MemoryMiB: { ...wanted.MemoryMiB, Min: wanted.MemoryMiB?.Min || 1 },
    }
  );
}

export function raisedMinimums(wanted: InstanceRequirements | undefined): Record<string, string | undefined> {
  const reason = wanted && "AWS has 0, which the provider refuses; 1 admits the same instance types";
  return {
    "instance_requirements[0].vcpu_count[0].min": wanted?.VCpuCount?.Min ? undefined : reason,
    "instance_requirements[0].memory_mib[0].min": wanted?.MemoryMiB?.Min ? undefined : reason,
  };
}

export function instanceRequirements(
  wanted: InstanceRequirements | GroupRequirements | undefined,
): Requirements | undefined {
  return (
    wanted && {
      vcpuCount: range(wanted.VCpuCount),
      memoryMib: range(wanted.MemoryMiB),
      memoryGibPerVcpu: range(wanted.MemoryGiBPerVCpu),
      allowedInstanceTypes: wanted.AllowedInstanceTypes,
      excludedInstanceTypes: wanted.ExcludedInstanceTypes,
      instanceGenerations: wanted.InstanceGenerations?.map(checked),
      cpuManufacturers: wanted.CpuManufacturers?.map(checked),
      bareMetal: checked(wanted.BareMetal),
      burstablePerformance: checked(wanted.BurstablePerformance),
      requireHibernateSupport: wanted.RequireHibernateSupport || undefined,
      acceleratorCount: range(wanted.AcceleratorCount),
      acceleratorManufacturers: wanted.AcceleratorManufacturers?.map(checked),
      acceleratorNames: wanted.AcceleratorNames?.map(checked),
      acceleratorTotalMemoryMib: range(wanted.AcceleratorTotalMemoryMiB),
      acceleratorTypes: wanted.AcceleratorTypes?.map(checked),
      baselineEbsBandwidthMbps: range(wanted.BaselineEbsBandwidthMbps),
      localStorage: checked(wanted.LocalStorage),
      localStorageTypes: wanted.LocalStorageTypes?.map(checked),
      totalLocalStorageGb: range(wanted.TotalLocalStorageGB),
      networkBandwidthGbps: range(wanted.NetworkBandwidthGbps),
      networkInterfaceCount: range(wanted.NetworkInterfaceCount),
      maxSpotPriceAsPercentageOfOptimalOnDemandPrice: wanted.MaxSpotPriceAsPercentageOfOptimalOnDemandPrice,
      onDemandMaxPricePercentageOverLowestPrice: wanted.OnDemandMaxPricePercentageOverLowestPrice,
      spotMaxPricePercentageOverLowestPrice: wanted.SpotMaxPricePercentageOverLowestPrice,
    }
  );
}
