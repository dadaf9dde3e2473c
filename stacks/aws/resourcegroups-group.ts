import * as stock from "@cdktf/provider-aws/lib/resourcegroups-group";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  resourceQuery: {
    type: "TAG_FILTERS_1_0";
  };
}

type Config = Narrowed<stock.ResourcegroupsGroupConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => ResourcegroupsGroup;

export type { Config as ResourcegroupsGroupConfig };
export type ResourcegroupsGroup = stock.ResourcegroupsGroup;
export const ResourcegroupsGroup: Constructor = stock.ResourcegroupsGroup;
