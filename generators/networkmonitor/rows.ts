import { beingDeleted, defineListed } from "../kit";
import { endedBy } from "../vpc/row-parts";

const synthetic = { service: "networkmonitor", api: "networkmonitor" };

export const monitor = defineListed({
  type: "aws_networkmonitor_monitor",
  ...synthetic,
  operation: "ListMonitors",
  items: "monitors",
  id: "{monitorName}",
  name: "{monitorName}",
  tags: "tags",
  exposes: { arn: "{monitorArn}", monitor_name: "{monitorName}" },
  rules: [endedBy("state")],
});

export const probe = defineListed({
  type: "aws_networkmonitor_probe",
  ...synthetic,
  parents: [monitor],
  operation: "GetMonitor",
  input: { monitorName: "{parent.monitorName}" },
  items: "probes",
  id: "{parent.monitorName},{probeId}",
  suffix: "{destination}",
  vpcId: "{vpcId}",
  tags: "tags",
  exposes: { arn: "{probeArn}" },
  rules: [endedBy("state")],
});

const flows = { service: "networkflowmonitor", api: "networkflowmonitor" };

export const flowMonitor = defineListed({
  type: "aws_networkflowmonitor_monitor",
  ...flows,
  operation: "ListMonitors",
  items: "monitors",
  id: "{monitorName}",
  name: "{monitorName}",
  exposes: { monitor_arn: "{monitorArn}" },
  rules: [endedBy("monitorStatus")],
});

export const flowScope = defineListed({
  type: "aws_networkflowmonitor_scope",
  ...flows,
  operation: "ListScopes",
  items: "scopes",
  id: "{scopeId}",
  exposes: { scope_arn: "{scopeArn}" },
  rules: [
    { when: { field: "status", equals: ["DEACTIVATING", "DEACTIVATED"] }, verdict: beingDeleted("its state says so") },
  ],
});

const internet = { service: "internetmonitor", api: "internetmonitor" };

export const internetMonitor = defineListed({
  type: "aws_internetmonitor_monitor",
  ...internet,
  operation: "ListMonitors",
  input: { IncludeLinkedAccounts: false },
  items: "Monitors",
  id: "{MonitorName}",
  name: "{MonitorName}",
  exposes: { arn: "{MonitorArn}" },
});
