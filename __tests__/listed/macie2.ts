import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "macie2 EnableMacie",
      input: { findingPublishingFrequency: "ONE_HOUR", status: "ENABLED" },
      type: "aws_macie2_account",
      holds: { finding_publishing_frequency: "ONE_HOUR" },
    },
    {
      call: "macie2 EnableOrganizationAdminAccount",
      input: { adminAccountId: "111122223333" },
      type: "aws_macie2_organization_admin_account",
      holds: { admin_account_id: "111122223333" },
    },
  ],
});
