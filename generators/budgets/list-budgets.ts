import { BudgetsClient, paginateDescribeBudgets } from "@aws-sdk/client-budgets";
import { defineListing, joinId, listAll } from "../kit";

export const budget = defineListing({
  type: "aws_budgets_budget",
  service: "budgets",
  scope: "global",
  permissions: ["budgets:ViewBudget"],
  list: (aws) =>
    listAll(
      aws.client(BudgetsClient),
      paginateDescribeBudgets,
      { AccountId: aws.account, MaxResults: 100 },
      (page) => page.Budgets,
    ),
  importId: ({ BudgetName }, aws) => joinId(":", aws.account, BudgetName),
  identify: ({ BudgetName }) => ({ name: BudgetName }),
  terraformer: "budgets",
  cloudFormation: { type: "AWS::Budgets::Budget", otherId: true },
  physicalId: "{id|after :}",
});
