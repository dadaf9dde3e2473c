import * as stock from "@cdktf/provider-aws/lib/eip";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  domain: "vpc" | "standard";
}

type Config = Narrowed<stock.EipConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Eip;

export type { Config as EipConfig };
export type Eip = stock.Eip;
export const Eip: Constructor = stock.Eip;
