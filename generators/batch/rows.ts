import { defineListed } from "../kit";

const batch = { service: "batch", api: "batch" };

export const schedulingPolicy = defineListed({
  type: "aws_batch_scheduling_policy",
  ...batch,
  operation: "ListSchedulingPolicies",
  items: "schedulingPolicies",
  id: "{arn}",
  name: "{arn|last}",
  exposes: { arn: "{arn}" },
});
