import { beingDeleted, defineListed, defineUnlisted } from "../kit";

const m2 = { service: "m2", api: "m2" };

export const application = defineListed({
  type: "aws_m2_application",
  ...m2,
  operation: "ListApplications",
  items: "applications",
  id: "{applicationId}",
  name: "{name}",
  exposes: { id: "{applicationId}", arn: "{applicationArn}" },
  rules: [{ when: { field: "status", equals: "Deleting" }, verdict: beingDeleted("its status says so") }],
});

export const environment = defineListed({
  type: "aws_m2_environment",
  ...m2,
  operation: "ListEnvironments",
  items: "environments",
  id: "{environmentId}",
  name: "{name}",
  exposes: { id: "{environmentId}", arn: "{environmentArn}" },
  rules: [{ when: { field: "status", equals: "Deleting" }, verdict: beingDeleted("its status says so") }],
  holdsData: true,
});

export const unlisted = defineUnlisted({
  aws_m2_deployment: "The listing is a history to which every deploy adds, and it does not say which entry is current.",
});
