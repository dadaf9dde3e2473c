import * as stock from "@cdktf/provider-aws/lib/elasticache-cluster";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  azMode: "single-az" | "cross-az";
  engine: "memcached" | "redis" | "valkey";
  ipDiscovery: "ipv4" | "ipv6";
  networkType: "ipv4" | "ipv6" | "dual_stack";
  outpostMode: "single-outpost" | "cross-outpost";
  logDeliveryConfiguration: {
    destinationType: "cloudwatch-logs" | "kinesis-firehose";
    logFormat: "text" | "json";
    logType: "slow-log" | "engine-log";
  };
}

type Config = Narrowed<stock.ElasticacheClusterConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => ElasticacheCluster;

export type { Config as ElasticacheClusterConfig };
export type ElasticacheCluster = stock.ElasticacheCluster;
export const ElasticacheCluster: Constructor = stock.ElasticacheCluster;
