import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "amp CreateWorkspace",
      input: { alias: "metrics" },
      as: "metrics",
      type: "aws_prometheus_workspace",
      holds: { alias: "metrics" },
    },
    {
      call: "amp CreateRuleGroupsNamespace",
      input: { workspaceId: "{{metrics.workspaceId}}", name: "alerts", data: "groups: []\n" },
      type: "aws_prometheus_rule_group_namespace",
      holds: { name: "alerts" },
    },
  ],
});
