import { defineService } from "../kit/service";

export const service = defineService({
  topics: { budgets: { topic: "cost-management", rank: 1 } },
  actions: { "budgets:DescribeBudgets": "budgets:ViewBudget" },
});
