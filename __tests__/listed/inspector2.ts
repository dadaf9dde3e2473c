import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "inspector2 Enable",
      input: { accountIds: ["{{account}}"], resourceTypes: ["ECR", "EC2"] },
      type: "aws_inspector2_enabler",
      holds: { resource_types: ["EC2", "ECR"] },
    },
    {
      call: "inspector2 CreateFilter",
      input: {
        name: "accepted",
        action: "SUPPRESS",
        filterCriteria: { severity: [{ comparison: "EQUALS", value: "LOW" }] },
      },
      type: "aws_inspector2_filter",
      holds: { action: "SUPPRESS", filter_criteria: { severity: { value: "LOW" } } },
    },
    {
      call: "inspector2 EnableDelegatedAdminAccount",
      input: { delegatedAdminAccountId: "111122223333" },
      type: "aws_inspector2_delegated_admin_account",
      holds: { account_id: "111122223333" },
    },
    {
      call: "inspector2 AssociateMember",
      input: { accountId: "444455556666" },
      type: "aws_inspector2_member_association",
      holds: { account_id: "444455556666" },
    },
  ],
});
