import { beingDeleted, defineListed, ownedBy } from "../kit";

const scheduler = { service: "scheduler", api: "scheduler" };

export const group = defineListed({
  type: "aws_scheduler_schedule_group",
  ...scheduler,
  operation: "ListScheduleGroups",
  items: "ScheduleGroups",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{Arn}" },
  rules: [
    { when: { field: "Name", equals: "default" }, verdict: ownedBy("AWS", "it is the group named default") },
    { when: { field: "State", equals: "DELETING" }, verdict: beingDeleted("its state is DELETING") },
  ],
});

// Not a child of its group, or the schedules in the default group would count as AWS's.
export const schedule = defineListed({
  type: "aws_scheduler_schedule",
  ...scheduler,
  operation: "ListSchedules",
  items: "Schedules",
  id: "{GroupName}/{Name}",
  name: "{Name}",
  exposes: { arn: "{Arn}" },
  stock: { group_name: "default", "target.retry_policy": {} },
});
