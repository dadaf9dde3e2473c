import { defineService } from "../kit/service";

export const service = defineService({
  actions: { "budgets:DescribeBudgets": "budgets:ViewBudget" },
});
