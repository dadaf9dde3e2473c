import { awsDefault, defineListed } from "../kit";
import { endedBy, sharedBy } from "../vpc/row-parts";

const control = { service: "route53recoverycontrolconfig", api: "route53-recovery-control-config" };

const inOregon = { scope: "global", regions: ["us-west-2"] } as const;

export const cluster = defineListed({
  type: "aws_route53recoverycontrolconfig_cluster",
  ...control,
  operation: "ListClusters",
  items: "Clusters",
  ...inOregon,
  id: "{ClusterArn}",
  name: "{Name}",
  exposes: { arn: "{ClusterArn}" },
  rules: [endedBy("Status"), sharedBy("Owner")],
});

export const controlPanel = defineListed({
  type: "aws_route53recoverycontrolconfig_control_panel",
  ...control,
  operation: "ListControlPanels",
  items: "ControlPanels",
  ...inOregon,
  id: "{ControlPanelArn}",
  name: "{Name}",
  exposes: { arn: "{ControlPanelArn}" },
  rules: [
    endedBy("Status"),
    sharedBy("Owner"),
    {
      when: {
        all: [
          { field: "DefaultControlPanel", equals: true },
          { field: "RoutingControlCount", equals: 0 },
        ],
      },
      verdict: awsDefault("it came with its cluster and is empty"),
    },
  ],
});

export const routingControl = defineListed({
  type: "aws_route53recoverycontrolconfig_routing_control",
  ...control,
  parents: [controlPanel],
  operation: "ListRoutingControls",
  input: { ControlPanelArn: "{parent.ControlPanelArn}" },
  items: "RoutingControls",
  id: "{RoutingControlArn}",
  name: "{Name}",
  exposes: { arn: "{RoutingControlArn}" },
  rules: [endedBy("Status"), sharedBy("Owner")],
});

export const safetyRule = defineListed({
  type: "aws_route53recoverycontrolconfig_safety_rule",
  ...control,
  parents: [controlPanel],
  operation: "ListSafetyRules",
  input: { ControlPanelArn: "{parent.ControlPanelArn}" },
  items: ["SafetyRules.ASSERTION", "SafetyRules.GATING"],
  id: "{SafetyRuleArn}",
  name: "{Name}",
  exposes: { arn: "{SafetyRuleArn}" },
  rules: [endedBy("Status"), sharedBy("Owner")],
});

const readiness = { service: "route53recoveryreadiness", api: "route53-recovery-readiness", ...inOregon };

export const cell = defineListed({
  type: "aws_route53recoveryreadiness_cell",
  ...readiness,
  operation: "ListCells",
  items: "Cells",
  id: "{CellName}",
  name: "{CellName}",
  tags: "Tags",
  exposes: { arn: "{CellArn}" },
});

export const readinessCheck = defineListed({
  type: "aws_route53recoveryreadiness_readiness_check",
  ...readiness,
  operation: "ListReadinessChecks",
  items: "ReadinessChecks",
  id: "{ReadinessCheckName}",
  name: "{ReadinessCheckName}",
  tags: "Tags",
  exposes: { arn: "{ReadinessCheckArn}" },
});

export const recoveryGroup = defineListed({
  type: "aws_route53recoveryreadiness_recovery_group",
  ...readiness,
  operation: "ListRecoveryGroups",
  items: "RecoveryGroups",
  id: "{RecoveryGroupName}",
  name: "{RecoveryGroupName}",
  tags: "Tags",
  exposes: { arn: "{RecoveryGroupArn}" },
});

export const resourceSet = defineListed({
  type: "aws_route53recoveryreadiness_resource_set",
  ...readiness,
  operation: "ListResourceSets",
  items: "ResourceSets",
  id: "{ResourceSetName}",
  name: "{ResourceSetName}",
  tags: "Tags",
  exposes: { arn: "{ResourceSetArn}" },
});
