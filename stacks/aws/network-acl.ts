import * as stock from "@cdktf/provider-aws/lib/network-acl";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  egress: {
    action: "allow" | "deny";
  };
  ingress: {
    action: "allow" | "deny";
  };
}

type Config = Narrowed<stock.NetworkAclConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => NetworkAcl;

export type { Config as NetworkAclConfig };
export type NetworkAcl = stock.NetworkAcl;
export const NetworkAcl: Constructor = stock.NetworkAcl;
