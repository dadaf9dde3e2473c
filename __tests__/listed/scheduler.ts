import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "scheduler CreateScheduleGroup",
      input: { Name: "jobs" },
      type: "aws_scheduler_schedule_group",
      holds: { name: "jobs" },
    },
    {
      call: "scheduler CreateSchedule",
      input: {
        Name: "hourly",
        ScheduleExpression: "rate(1 hour)",
        FlexibleTimeWindow: { Mode: "OFF" },
        Target: { Arn: "arn:aws:sqs:{{region}}:{{account}}:jobs", RoleArn: "{{role}}" },
      },
      type: "aws_scheduler_schedule",
      holds: { schedule_expression: "rate(1 hour)" },
    },
  ],
});
