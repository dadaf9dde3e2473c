import { awsDefault, beingDeleted, defineListed } from "../kit";

const prometheus = { service: "prometheus", api: "amp" };

export const workspace = defineListed({
  type: "aws_prometheus_workspace",
  ...prometheus,
  operation: "ListWorkspaces",
  items: "workspaces",
  id: "{workspaceId}",
  name: "{alias ?? workspaceId}",
  exposes: { id: "{workspaceId}", arn: "{arn}" },
  tags: "tags",
  holdsData: true,
  rules: [{ when: { field: "status.statusCode", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

const ofWorkspace = {
  ...prometheus,
  parents: [workspace],
  input: { workspaceId: "{parent.workspaceId}" },
  noneOn: ["ResourceNotFoundException"],
};

export const ruleGroups = defineListed({
  type: "aws_prometheus_rule_group_namespace",
  ...ofWorkspace,
  operation: "ListRuleGroupsNamespaces",
  items: "ruleGroupsNamespaces",
  id: "{arn}",
  suffix: "{name}",
  exposes: { arn: "{arn}" },
  tags: "tags",
  rules: [{ when: { field: "status.statusCode", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

export const alertManager = defineListed({
  type: "aws_prometheus_alert_manager_definition",
  ...ofWorkspace,
  operation: "DescribeAlertManagerDefinition",
  items: "alertManagerDefinition",
  id: "{parent.workspaceId}",
  suffix: "alert manager",
  rules: [{ when: { field: "status.statusCode", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
  carriers: [{ path: /^definition$/, reading: "script" }],
});

export const queryLogging = defineListed({
  type: "aws_prometheus_query_logging_configuration",
  ...ofWorkspace,
  operation: "DescribeQueryLoggingConfiguration",
  items: "queryLoggingConfiguration",
  id: "{parent.workspaceId}",
  suffix: "query logging",
  rules: [{ when: { field: "status.statusCode", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

export const resourcePolicy = defineListed({
  type: "aws_prometheus_resource_policy",
  ...ofWorkspace,
  operation: "DescribeResourcePolicy",
  id: "{parent.workspaceId}",
  suffix: "policy",
  exists: { present: "policyDocument" },
  rules: [{ when: { field: "policyStatus", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

export const configuration = defineListed({
  type: "aws_prometheus_workspace_configuration",
  ...ofWorkspace,
  operation: "DescribeWorkspaceConfiguration",
  items: "workspaceConfiguration",
  id: "{parent.workspaceId}",
  suffix: "configuration",
  rules: [
    {
      when: { not: { any: [{ present: "limitsPerLabelSet" }, { field: "retentionPeriodInDays", differs: 150 }] } },
      verdict: awsDefault("it has no limits and keeps data for 150 days"),
    },
  ],
});

export const scraper = defineListed({
  type: "aws_prometheus_scraper",
  ...prometheus,
  operation: "ListScrapers",
  items: "scrapers",
  id: "{scraperId}",
  name: "{alias ?? scraperId}",
  exposes: { arn: "{arn}" },
  tags: "tags",
  rules: [{ when: { field: "status.statusCode", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
  carriers: [{ path: /^scrape_configuration$/, reading: "script" }],
});
