import * as stock from "@cdktf/provider-aws/lib/network-interface";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  interfaceType: "efa" | "efa-only" | "branch" | "trunk";
}

type Config = Narrowed<stock.NetworkInterfaceConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => NetworkInterface;

export type { Config as NetworkInterfaceConfig };
export type NetworkInterface = stock.NetworkInterface;
export const NetworkInterface: Constructor = stock.NetworkInterface;
