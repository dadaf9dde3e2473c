import * as stock from "@cdktf/provider-aws/lib/route53-health-check";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  cloudwatchAlarmRegion:
    | "us-east-1"
    | "us-east-2"
    | "us-west-1"
    | "us-west-2"
    | "ca-central-1"
    | "eu-central-1"
    | "eu-central-2"
    | "eu-west-1"
    | "eu-west-2"
    | "eu-west-3"
    | "ap-east-1"
    | "me-south-1"
    | "me-central-1"
    | "ap-south-1"
    | "ap-south-2"
    | "ap-southeast-1"
    | "ap-southeast-2"
    | "ap-southeast-3"
    | "ap-northeast-1"
    | "ap-northeast-2"
    | "ap-northeast-3"
    | "eu-north-1"
    | "sa-east-1"
    | "cn-northwest-1"
    | "cn-north-1"
    | "af-south-1"
    | "eu-south-1"
    | "eu-south-2"
    | "us-gov-west-1"
    | "us-gov-east-1"
    | "us-iso-east-1"
    | "us-iso-west-1"
    | "us-isob-east-1"
    | "ap-southeast-4"
    | "il-central-1"
    | "ca-west-1"
    | "ap-southeast-5"
    | "mx-central-1"
    | "us-isof-south-1"
    | "us-isof-east-1"
    | "ap-southeast-7"
    | "ap-east-2"
    | "eu-isoe-west-1"
    | "ap-southeast-6"
    | "us-isob-west-1";
  insufficientDataHealthStatus: "Healthy" | "Unhealthy" | "LastKnownStatus";
  type:
    | "HTTP"
    | "HTTPS"
    | "HTTP_STR_MATCH"
    | "HTTPS_STR_MATCH"
    | "TCP"
    | "CALCULATED"
    | "CLOUDWATCH_METRIC"
    | "RECOVERY_CONTROL";
}

type Config = Narrowed<stock.Route53HealthCheckConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Route53HealthCheck;

export type { Config as Route53HealthCheckConfig };
export type Route53HealthCheck = stock.Route53HealthCheck;
export const Route53HealthCheck: Constructor = stock.Route53HealthCheck;
