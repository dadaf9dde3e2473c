import * as stock from "@cdktf/provider-aws/lib/autoscaling-lifecycle-hook";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  defaultResult: "ABANDON" | "CONTINUE";
  lifecycleTransition: "autoscaling:EC2_INSTANCE_LAUNCHING" | "autoscaling:EC2_INSTANCE_TERMINATING";
}

type Config = Narrowed<stock.AutoscalingLifecycleHookConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => AutoscalingLifecycleHook;

export type { Config as AutoscalingLifecycleHookConfig };
export type AutoscalingLifecycleHook = stock.AutoscalingLifecycleHook;
export const AutoscalingLifecycleHook: Constructor = stock.AutoscalingLifecycleHook;
