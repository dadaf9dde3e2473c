import { defineListed } from "../kit";

const iam = { service: "iam", api: "iam", scope: "global" } as const;

export const passwordPolicy = defineListed({
  type: "aws_iam_account_password_policy",
  ...iam,
  operation: "GetAccountPasswordPolicy",
  noneOn: ["NoSuchEntityException"],
  items: "PasswordPolicy",
  id: "iam-account-password-policy",
  name: "account",
});

export const accountAlias = defineListed({
  type: "aws_iam_account_alias",
  ...iam,
  operation: "ListAccountAliases",
  items: "AccountAliases",
  id: "{item}",
  name: "{item}",
});
