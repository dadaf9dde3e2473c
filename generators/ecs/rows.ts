import { awsDefault, defineListed, defineListing, defineUnlisted, ownedBy, type Condition } from "../kit";
import { allServices, deleted, SERVICE_PERMISSIONS } from "./listings";

const ecs = { service: "ecs", api: "ecs" };

/** The value of each setting in a new account. */
const stockSettings = {
  awsvpcTrunking: "disabled",
  containerInsights: "disabled",
  containerInstanceLongArnFormat: "enabled",
  defaultLogDriverMode: "non-blocking",
  fargateEventWindows: "disabled",
  fargateFIPSMode: "disabled",
  fargateTaskRetirementWaitPeriod: "7",
  serviceLongArnFormat: "enabled",
  taskLongArnFormat: "enabled",
};

const isChanged: Condition = {
  any: Object.entries(stockSettings).map(([name, value]) => ({
    all: [
      { field: "name", equals: name },
      { field: "value", differs: value },
    ],
  })),
};

export const accountSetting = defineListed({
  type: "aws_ecs_account_setting_default",
  ...ecs,
  operation: "ListAccountSettings",
  input: { effectiveSettings: true },
  items: "settings",
  id: "{name}",
  name: "{name}",
  // The account's defaults are the root user's settings. The others are the caller's own.
  exists: { field: "principalArn", pattern: /:root$/ },
  rules: [
    { when: { field: "type", equals: "aws_managed" }, verdict: ownedBy("AWS", "its type is aws_managed") },
    { when: { not: isChanged }, verdict: awsDefault("it is not known to differ from a new account's") },
  ],
});

export const expressService = defineListing({
  type: "aws_ecs_express_gateway_service",
  service: "ecs",
  permissions: SERVICE_PERMISSIONS,
  list: async (aws) =>
    (await allServices(aws)).filter(({ resourceManagementType }) => resourceManagementType === "ECS"),
  importId: ({ serviceArn }) => serviceArn,
  owner: (live) => deleted(live),
  identify: ({ serviceName }) => ({ name: serviceName }),
});

export const unlisted = defineUnlisted({
  aws_ecs_tag: "The tags argument of each ECS resource holds it.",
  aws_ecs_task_set: "Each deploy of a service makes a new one and deletes the last.",
});
