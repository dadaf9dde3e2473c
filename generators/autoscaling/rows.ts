import { beingDeleted, defineListed, defineUnlisted } from "../kit";

const plans = { service: "autoscalingplans", api: "autoscaling-plans" };

export const scalingPlan = defineListed({
  type: "aws_autoscalingplans_scaling_plan",
  ...plans,
  operation: "DescribeScalingPlans",
  items: "ScalingPlans",
  id: "{ScalingPlanName}",
  name: "{ScalingPlanName}",
  rules: [{ when: { field: "StatusCode", equals: "DeletionInProgress" }, verdict: beingDeleted("its state says so") }],
});

export const unlisted = defineUnlisted({
  aws_autoscaling_group_tag: "aws_autoscaling_group holds its tags.",
});
