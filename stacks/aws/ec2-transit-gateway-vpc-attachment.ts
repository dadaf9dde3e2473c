import * as stock from "@cdktf/provider-aws/lib/ec2-transit-gateway-vpc-attachment";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  applianceModeSupport: "enable" | "disable";
  dnsSupport: "enable" | "disable";
  ipv6Support: "enable" | "disable";
  securityGroupReferencingSupport: "enable" | "disable";
}

type Config = Narrowed<stock.Ec2TransitGatewayVpcAttachmentConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Ec2TransitGatewayVpcAttachment;

export type { Config as Ec2TransitGatewayVpcAttachmentConfig };
export type Ec2TransitGatewayVpcAttachment = stock.Ec2TransitGatewayVpcAttachment;
export const Ec2TransitGatewayVpcAttachment: Constructor = stock.Ec2TransitGatewayVpcAttachment;
