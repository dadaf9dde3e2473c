import * as stock from "@cdktf/provider-aws/lib/vpc";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  instanceTenancy: "default" | "dedicated";
}

type Config = Narrowed<stock.VpcConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Vpc;

export type { Config as VpcConfig };
export type Vpc = stock.Vpc;
export const Vpc: Constructor = stock.Vpc;
