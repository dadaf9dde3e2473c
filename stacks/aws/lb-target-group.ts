import * as stock from "@cdktf/provider-aws/lib/lb-target-group";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  ipAddressType: "ipv4" | "ipv6";
  loadBalancingAlgorithmType: "round_robin" | "least_outstanding_requests" | "weighted_random";
  loadBalancingAnomalyMitigation: "on" | "off";
  loadBalancingCrossZoneEnabled: "true" | "false" | "use_load_balancer_configuration";
  protocol: "HTTP" | "HTTPS" | "TCP" | "TLS" | "UDP" | "TCP_UDP" | "GENEVE" | "QUIC" | "TCP_QUIC";
  protocolVersion: "GRPC" | "HTTP1" | "HTTP2";
  targetType: "instance" | "ip" | "lambda" | "alb";
  healthCheck: {
    protocol: "HTTP" | "HTTPS" | "TCP";
  };
  stickiness: {
    type: "lb_cookie" | "app_cookie" | "source_ip" | "source_ip_dest_ip" | "source_ip_dest_ip_proto";
  };
  targetFailover: {
    onDeregistration: "rebalance" | "no_rebalance";
    onUnhealthy: "rebalance" | "no_rebalance";
  };
}

type Config = Narrowed<stock.LbTargetGroupConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => LbTargetGroup;

export type { Config as LbTargetGroupConfig };
export type LbTargetGroup = stock.LbTargetGroup;
export const LbTargetGroup: Constructor = stock.LbTargetGroup;
