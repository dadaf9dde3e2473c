import { askedIf, beingDeleted, defineListed, type Condition } from "../kit";

const grafana = { service: "grafana", api: "grafana" };

const isParent: Condition = { field: "id", equals: "{parent.id}" };

export const workspace = defineListed({
  type: "aws_grafana_workspace",
  ...grafana,
  operation: "ListWorkspaces",
  items: "workspaces",
  id: "{id}",
  name: "{name ?? id}",
  exposes: { id: "{id}", arn: "arn:{partition}:grafana:{region}:{account}:/workspaces/{id}" },
  tags: "tags",
  holdsData: true,
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

export const license = defineListed({
  type: "aws_grafana_license_association",
  ...grafana,
  parents: [workspace],
  operation: "ListWorkspaces",
  items: "workspaces",
  id: "{id}",
  suffix: "license",
  exists: { all: [isParent, { present: "licenseType" }] },
});

export const saml = defineListed({
  type: "aws_grafana_workspace_saml_configuration",
  ...grafana,
  parents: [workspace],
  operation: "ListWorkspaces",
  items: "workspaces",
  id: "{id}",
  suffix: "saml",
  exists: { all: [isParent, { field: "authentication.samlConfigurationStatus", equals: "CONFIGURED" }] },
});

// Service accounts came with Grafana 9.
export const serviceAccount = askedIf(
  { not: { field: "parent.grafanaVersion", prefix: "8." } },
  defineListed({
    type: "aws_grafana_workspace_service_account",
    ...grafana,
    parents: [workspace],
    operation: "ListWorkspaceServiceAccounts",
    input: { workspaceId: "{parent.id}" },
    items: "serviceAccounts",
    id: "{parent.id},{id}",
    suffix: "{name}",
  }),
);
