import * as stock from "@cdktf/provider-aws/lib/eks-addon";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  resolveConflictsOnCreate: "NONE" | "OVERWRITE";
  resolveConflictsOnUpdate: "OVERWRITE" | "NONE" | "PRESERVE";
}

type Config = Narrowed<stock.EksAddonConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => EksAddon;

export type { Config as EksAddonConfig };
export type EksAddon = stock.EksAddon;
export const EksAddon: Constructor = stock.EksAddon;
