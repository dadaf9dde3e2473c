import { defineListed } from "../kit";
import { budget } from "./list-budgets";

export const action = defineListed({
  type: "aws_budgets_budget_action",
  service: "budgets",
  api: "budgets",
  parents: [budget],
  parentFields: ["BudgetName"],
  operation: "DescribeBudgetActionsForBudget",
  input: { AccountId: "{account}", BudgetName: "{parent.BudgetName}" },
  items: "Actions",
  id: "{account}:{ActionId}:{BudgetName}",
  suffix: "{ActionType|lower}",
  exposes: { arn: "arn:{partition}:budgets::{account}:budget/{BudgetName}/action/{ActionId}" },
});
