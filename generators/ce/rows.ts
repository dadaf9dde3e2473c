import { awsDefault, defineListed } from "../kit";

const costExplorer = {
  service: "ce",
  api: "ce",
  scope: "global",
  noneOn: [{ name: "AccessDeniedException", message: /not enabled for cost explorer|linked account/i }],
} as const;

const madeWithCostExplorer = awsDefault("AWS makes it when Cost Explorer is turned on");

export const anomalyMonitor = defineListed({
  type: "aws_ce_anomaly_monitor",
  ...costExplorer,
  operation: "GetAnomalyMonitors",
  items: "AnomalyMonitors",
  id: "{MonitorArn}",
  name: "{MonitorName}",
  exposes: { arn: "{MonitorArn}" },
  rules: [{ when: { field: "MonitorName", equals: "Default-Services-Monitor" }, verdict: madeWithCostExplorer }],
});

export const anomalySubscription = defineListed({
  type: "aws_ce_anomaly_subscription",
  ...costExplorer,
  operation: "GetAnomalySubscriptions",
  items: "AnomalySubscriptions",
  id: "{SubscriptionArn}",
  name: "{SubscriptionName}",
  exposes: { arn: "{SubscriptionArn}" },
  rules: [
    { when: { field: "SubscriptionName", equals: "Default-Services-Subscription" }, verdict: madeWithCostExplorer },
  ],
});

export const allocationTag = defineListed({
  type: "aws_ce_cost_allocation_tag",
  ...costExplorer,
  operation: "ListCostAllocationTags",
  input: { Status: "Active" },
  items: "CostAllocationTags",
  id: "{TagKey}",
  name: "{TagKey}",
  rules: [
    { when: { field: "TagKey", equals: "awsApplication" }, verdict: awsDefault("AWS activates this tag itself") },
  ],
});

export const category = defineListed({
  type: "aws_ce_cost_category",
  ...costExplorer,
  operation: "ListCostCategoryDefinitions",
  items: "CostCategoryReferences",
  id: "{CostCategoryArn}",
  name: "{Name}",
  exposes: { arn: "{CostCategoryArn}" },
});
