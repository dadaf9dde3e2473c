import * as stock from "@cdktf/provider-aws/lib/route53-record";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  type:
    | "SOA"
    | "A"
    | "TXT"
    | "NS"
    | "CNAME"
    | "MX"
    | "NAPTR"
    | "PTR"
    | "SRV"
    | "SPF"
    | "AAAA"
    | "CAA"
    | "DS"
    | "TLSA"
    | "SSHFP"
    | "SVCB"
    | "HTTPS";
  failoverRoutingPolicy: {
    type: "PRIMARY" | "SECONDARY";
  };
  latencyRoutingPolicy: {
    region:
      | "us-east-1"
      | "us-east-2"
      | "us-west-1"
      | "us-west-2"
      | "ca-central-1"
      | "eu-west-1"
      | "eu-west-2"
      | "eu-west-3"
      | "eu-central-1"
      | "eu-central-2"
      | "ap-southeast-1"
      | "ap-southeast-2"
      | "ap-southeast-3"
      | "ap-northeast-1"
      | "ap-northeast-2"
      | "ap-northeast-3"
      | "eu-north-1"
      | "sa-east-1"
      | "cn-north-1"
      | "cn-northwest-1"
      | "ap-east-1"
      | "me-south-1"
      | "me-central-1"
      | "ap-south-1"
      | "ap-south-2"
      | "af-south-1"
      | "eu-south-1"
      | "eu-south-2"
      | "ap-southeast-4"
      | "il-central-1"
      | "ca-west-1"
      | "ap-southeast-5"
      | "mx-central-1"
      | "ap-southeast-7"
      | "us-gov-east-1"
      | "us-gov-west-1"
      | "ap-east-2"
      | "ap-southeast-6";
  };
}

type Config = Narrowed<stock.Route53RecordConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Route53Record;

export type { Config as Route53RecordConfig };
export type Route53Record = stock.Route53Record;
export const Route53Record: Constructor = stock.Route53Record;
