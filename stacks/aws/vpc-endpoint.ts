import * as stock from "@cdktf/provider-aws/lib/vpc-endpoint";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  ipAddressType: "ipv4" | "dualstack" | "ipv6";
  vpcEndpointType: "Interface" | "Gateway" | "GatewayLoadBalancer" | "Resource" | "ServiceNetwork";
  dnsOptions: {
    dnsRecordIpType: "ipv4" | "dualstack" | "ipv6" | "service-defined";
  };
}

type Config = Narrowed<stock.VpcEndpointConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => VpcEndpoint;

export type { Config as VpcEndpointConfig };
export type VpcEndpoint = stock.VpcEndpoint;
export const VpcEndpoint: Constructor = stock.VpcEndpoint;
