import * as stock from "@cdktf/provider-aws/lib/efs-mount-target";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  ipAddressType: "IPV4_ONLY" | "IPV6_ONLY" | "DUAL_STACK";
}

type Config = Narrowed<stock.EfsMountTargetConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => EfsMountTarget;

export type { Config as EfsMountTargetConfig };
export type EfsMountTarget = stock.EfsMountTarget;
export const EfsMountTarget: Constructor = stock.EfsMountTarget;
