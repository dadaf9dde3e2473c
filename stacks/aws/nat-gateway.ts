import * as stock from "@cdktf/provider-aws/lib/nat-gateway";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  availabilityMode: "zonal" | "regional";
  connectivityType: "private" | "public";
}

type Config = Narrowed<stock.NatGatewayConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => NatGateway;

export type { Config as NatGatewayConfig };
export type NatGateway = stock.NatGateway;
export const NatGateway: Constructor = stock.NatGateway;
