import * as stock from "@cdktf/provider-aws/lib/ec2-managed-prefix-list";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  addressFamily: "IPv4" | "IPv6";
}

type Config = Narrowed<stock.Ec2ManagedPrefixListConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Ec2ManagedPrefixList;

export type { Config as Ec2ManagedPrefixListConfig };
export type Ec2ManagedPrefixList = stock.Ec2ManagedPrefixList;
export const Ec2ManagedPrefixList: Constructor = stock.Ec2ManagedPrefixList;
