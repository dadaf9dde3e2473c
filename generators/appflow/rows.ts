import { beingDeleted, defineListed, defineUnlisted } from "../kit";

const appflow = { service: "appflow", api: "appflow" };

export const flow = defineListed({
  type: "aws_appflow_flow",
  ...appflow,
  operation: "ListFlows",
  items: "flows",
  id: "{flowName}",
  name: "{flowName}",
  exposes: { name: "{flowName}", arn: "{flowArn}" },
  tags: "tags",
  rules: [{ when: { field: "flowStatus", equals: "Deleted" }, verdict: beingDeleted("its flowStatus says so") }],
});

export const unlisted = defineUnlisted({
  aws_appflow_connector_profile: "AWS does not return its block of credentials, which the provider requires.",
});
