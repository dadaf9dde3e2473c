import * as stock from "@cdktf/provider-aws/lib/placement-group";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  spreadLevel: "host" | "rack";
  strategy: "cluster" | "spread" | "partition";
}

type Config = Narrowed<stock.PlacementGroupConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => PlacementGroup;

export type { Config as PlacementGroupConfig };
export type PlacementGroup = stock.PlacementGroup;
export const PlacementGroup: Constructor = stock.PlacementGroup;
