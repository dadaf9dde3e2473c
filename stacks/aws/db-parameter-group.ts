import * as stock from "@cdktf/provider-aws/lib/db-parameter-group";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  parameter: {
    applyMethod: "immediate" | "pending-reboot";
  };
}

type Config = Narrowed<stock.DbParameterGroupConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => DbParameterGroup;

export type { Config as DbParameterGroupConfig };
export type DbParameterGroup = stock.DbParameterGroup;
export const DbParameterGroup: Constructor = stock.DbParameterGroup;
