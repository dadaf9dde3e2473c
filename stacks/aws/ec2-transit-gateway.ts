import * as stock from "@cdktf/provider-aws/lib/ec2-transit-gateway";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  autoAcceptSharedAttachments: "enable" | "disable";
  defaultRouteTableAssociation: "enable" | "disable";
  defaultRouteTablePropagation: "enable" | "disable";
  dnsSupport: "enable" | "disable";
  encryptionSupport: "enable" | "disable";
  multicastSupport: "enable" | "disable";
  securityGroupReferencingSupport: "enable" | "disable";
  vpnEcmpSupport: "enable" | "disable";
}

type Config = Narrowed<stock.Ec2TransitGatewayConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Ec2TransitGateway;

export type { Config as Ec2TransitGatewayConfig };
export type Ec2TransitGateway = stock.Ec2TransitGateway;
export const Ec2TransitGateway: Constructor = stock.Ec2TransitGateway;
