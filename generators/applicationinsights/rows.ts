import { beingDeleted, defineListed } from "../kit";

const insights = { service: "applicationinsights", api: "application-insights" };

export const application = defineListed({
  type: "aws_applicationinsights_application",
  ...insights,
  operation: "ListApplications",
  items: "ApplicationInfoList",
  id: "{ResourceGroupName}",
  name: "{ResourceGroupName}",
  rules: [{ when: { field: "LifeCycle", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});
