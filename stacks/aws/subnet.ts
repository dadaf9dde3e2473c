import * as stock from "@cdktf/provider-aws/lib/subnet";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  privateDnsHostnameTypeOnLaunch: "ip-name" | "resource-name";
}

type Config = Narrowed<stock.SubnetConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Subnet;

export type { Config as SubnetConfig };
export type Subnet = stock.Subnet;
export const Subnet: Constructor = stock.Subnet;
