import { defineListed, unsupported } from "../kit";

const appintegrations = { service: "appintegrations", api: "appintegrations" };

export const dataIntegration = defineListed({
  type: "aws_appintegrations_data_integration",
  ...appintegrations,
  operation: "ListDataIntegrations",
  items: "DataIntegrations",
  id: "{Arn|last}",
  name: "{Name}",
  exposes: { arn: "{Arn}" },
  rules: [{ when: { absent: "SourceURI" }, verdict: unsupported("it has no source URI, which the provider requires") }],
});

export const eventIntegration = defineListed({
  type: "aws_appintegrations_event_integration",
  ...appintegrations,
  operation: "ListEventIntegrations",
  items: "EventIntegrations",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{EventIntegrationArn}" },
  tags: "Tags",
});
