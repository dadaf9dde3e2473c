import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "ce CreateCostCategoryDefinition",
      input: {
        Name: "teams",
        RuleVersion: "CostCategoryExpression.v1",
        Rules: [
          {
            Value: "shop",
            Type: "REGULAR",
            Rule: { Tags: { Key: "team", Values: ["shop"], MatchOptions: ["EQUALS"] } },
          },
        ],
      },
      type: "aws_ce_cost_category",
      holds: { name: "teams", rule: { value: "shop" } },
    },
  ],
});
