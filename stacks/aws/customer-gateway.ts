import * as stock from "@cdktf/provider-aws/lib/customer-gateway";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  type: "ipsec.1";
}

type Config = Narrowed<stock.CustomerGatewayConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CustomerGateway;

export type { Config as CustomerGatewayConfig };
export type CustomerGateway = stock.CustomerGateway;
export const CustomerGateway: Constructor = stock.CustomerGateway;
