import { awsDefault, defineListed } from "../kit";
import { notTheAdministrator } from "../kit/listed/none-here";

const hub = { service: "costoptimizationhub", api: "cost-optimization-hub" };

export const enrollment = defineListed({
  type: "aws_costoptimizationhub_enrollment_status",
  ...hub,
  scope: "global",
  regions: ["us-east-1"],
  operation: "ListEnrollmentStatuses",
  noneOn: [{ name: "AccessDeniedException", message: /not enrolled/i }],
  items: "items",
  exists: {
    all: [
      { field: "status", equals: "Active" },
      { field: "accountId", equals: "{account}" },
    ],
  },
  id: "{account}",
  name: "account",
});

export const preferences = defineListed({
  type: "aws_costoptimizationhub_preferences",
  ...hub,
  parents: [enrollment],
  operation: "GetPreferences",
  noneOn: notTheAdministrator,
  id: "{account}",
  rules: [
    {
      when: {
        all: [
          { field: "savingsEstimationMode", equals: "BeforeDiscounts" },
          { not: { field: "memberAccountDiscountVisibility", equals: "None" } },
        ],
      },
      verdict: awsDefault("they have their default values"),
    },
  ],
});
