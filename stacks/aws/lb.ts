import * as stock from "@cdktf/provider-aws/lib/lb";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  desyncMitigationMode: "monitor" | "defensive" | "strictest";
  dnsRecordClientRoutingPolicy:
    "availability_zone_affinity" | "partial_availability_zone_affinity" | "any_availability_zone";
  enforceSecurityGroupInboundRulesOnPrivateLinkTraffic: "on" | "off";
  ipAddressType: "ipv4" | "dualstack" | "dualstack-without-public-ipv4";
  loadBalancerType: "application" | "network" | "gateway";
  xffHeaderProcessingMode: "append" | "preserve" | "remove";
}

type Config = Narrowed<stock.LbConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Lb;

export type { Config as LbConfig };
export type Lb = stock.Lb;
export const Lb: Constructor = stock.Lb;
