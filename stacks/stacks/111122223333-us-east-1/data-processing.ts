import type { Construct } from "constructs";
import { AthenaWorkgroup } from "../../aws/athena-workgroup";

export function dataProcessing(scope: Construct) {
  new AthenaWorkgroup(scope, "reports", {
    name: "reports",
    description: "Sales reports",
    configuration: { publishCloudwatchMetricsEnabled: false },
    tags: { Team: "platform" },
  });
}
