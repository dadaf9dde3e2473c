import { beingDeleted, defineListed } from "../kit";

const rum = { service: "rum", api: "rum" };

export const appMonitor = defineListed({
  type: "aws_rum_app_monitor",
  ...rum,
  operation: "ListAppMonitors",
  items: "AppMonitorSummaries",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "arn:{partition}:rum:{region}:{account}:appmonitor/{Name}" },
  rules: [{ when: { field: "State", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

// The provider knows one destination for each monitor, so the whole reply is the object.
export const metricsDestination = defineListed({
  type: "aws_rum_metrics_destination",
  ...rum,
  parents: [appMonitor],
  operation: "ListRumMetricsDestinations",
  input: { AppMonitorName: "{parent.Name}" },
  id: "{parent.Name}",
  suffix: "metrics",
  exists: { present: "Destinations" },
});
