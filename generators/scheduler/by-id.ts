import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_scheduler_schedule", stock: { group_name: "default", "target.retry_policy": {} } }),
];
