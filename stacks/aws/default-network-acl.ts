import * as stock from "@cdktf/provider-aws/lib/default-network-acl";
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

type Config = Narrowed<stock.DefaultNetworkAclConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => DefaultNetworkAcl;

export type { Config as DefaultNetworkAclConfig };
export type DefaultNetworkAcl = stock.DefaultNetworkAcl;
export const DefaultNetworkAcl: Constructor = stock.DefaultNetworkAcl;
