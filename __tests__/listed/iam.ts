import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "iam UpdateAccountPasswordPolicy",
      input: { MinimumPasswordLength: 14 },
      type: "aws_iam_account_password_policy",
      holds: { minimum_password_length: 14 },
    },
    {
      call: "iam CreateAccountAlias",
      input: { AccountAlias: "shop" },
      type: "aws_iam_account_alias",
      holds: { account_alias: "shop" },
    },
  ],
});
