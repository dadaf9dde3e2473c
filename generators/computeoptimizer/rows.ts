import { defineListed } from "../kit";

const optimizer = { service: "computeoptimizer", api: "compute-optimizer" };

export const enrollment = defineListed({
  type: "aws_computeoptimizer_enrollment_status",
  ...optimizer,
  // Every region answers with the same enrollment.
  scope: "global",
  operation: "GetEnrollmentStatus",
  exists: { field: "status", equals: "Active" },
  id: "{account}",
  name: "account",
});

export const preferences = defineListed({
  type: "aws_computeoptimizer_recommendation_preferences",
  ...optimizer,
  operation: "GetRecommendationPreferences",
  input: ["Ec2Instance", "AutoScalingGroup", "RdsDBInstance"].map((resourceType) => ({ resourceType })),
  noneOn: ["ResourceNotFoundException"],
  items: "recommendationPreferencesDetails",
  id: "{resourceType},{scope.name},{scope.value}",
  name: "{resourceType} {scope.value|last}",
});
