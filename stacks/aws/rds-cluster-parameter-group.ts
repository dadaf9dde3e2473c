import * as stock from "@cdktf/provider-aws/lib/rds-cluster-parameter-group";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  parameter: {
    applyMethod: "immediate" | "pending-reboot";
  };
}

type Config = Narrowed<stock.RdsClusterParameterGroupConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => RdsClusterParameterGroup;

export type { Config as RdsClusterParameterGroupConfig };
export type RdsClusterParameterGroup = stock.RdsClusterParameterGroup;
export const RdsClusterParameterGroup: Constructor = stock.RdsClusterParameterGroup;
