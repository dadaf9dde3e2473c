import * as stock from "@cdktf/provider-aws/lib/network-acl-rule";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  ruleAction: "allow" | "deny";
}

type Config = Narrowed<stock.NetworkAclRuleConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => NetworkAclRule;

export type { Config as NetworkAclRuleConfig };
export type NetworkAclRule = stock.NetworkAclRule;
export const NetworkAclRule: Constructor = stock.NetworkAclRule;
