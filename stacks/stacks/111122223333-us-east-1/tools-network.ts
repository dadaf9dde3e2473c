import { DefaultRouteTable } from "@cdktf/provider-aws/lib/default-route-table";
import type { Construct } from "constructs";
import { Vpc } from "../../aws/vpc";

export function toolsNetwork(scope: Construct) {
  const tools = new Vpc(scope, "tools", {
    cidrBlock: "10.42.0.0/20",
    tags: { Environment: "production", Name: "tools" },
  });

  const toolsMainTable = new DefaultRouteTable(scope, "tools_main_table", {
    defaultRouteTableId: tools.defaultRouteTableId,
  });

  return { tools, toolsMainTable };
}
