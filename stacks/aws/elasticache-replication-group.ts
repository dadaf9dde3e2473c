import * as stock from "@cdktf/provider-aws/lib/elasticache-replication-group";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  authTokenUpdateStrategy: "SET" | "ROTATE" | "DELETE";
  clusterMode: "enabled" | "disabled" | "compatible";
  engine: "redis" | "valkey";
  ipDiscovery: "ipv4" | "ipv6";
  networkType: "ipv4" | "ipv6" | "dual_stack";
  transitEncryptionMode: "preferred" | "required";
  logDeliveryConfiguration: {
    destinationType: "cloudwatch-logs" | "kinesis-firehose";
    logFormat: "text" | "json";
    logType: "slow-log" | "engine-log";
  };
}

type Config = Narrowed<stock.ElasticacheReplicationGroupConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => ElasticacheReplicationGroup;

export type { Config as ElasticacheReplicationGroupConfig };
export type ElasticacheReplicationGroup = stock.ElasticacheReplicationGroup;
export const ElasticacheReplicationGroup: Constructor = stock.ElasticacheReplicationGroup;
