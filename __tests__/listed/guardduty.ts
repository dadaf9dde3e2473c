import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "guardduty CreateDetector",
      input: { Enable: true, FindingPublishingFrequency: "ONE_HOUR" },
      as: "detector",
      type: "aws_guardduty_detector",
      holds: { finding_publishing_frequency: "ONE_HOUR" },
    },
    {
      call: "guardduty CreateFilter",
      input: {
        DetectorId: "{{detector.DetectorId}}",
        Name: "quiet",
        Action: "ARCHIVE",
        Rank: 1,
        FindingCriteria: { Criterion: { region: { Equals: ["eu-west-1"] } } },
      },
      type: "aws_guardduty_filter",
      holds: { action: "ARCHIVE", finding_criteria: { criterion: { field: "region" } } },
    },
    {
      call: "guardduty EnableOrganizationAdminAccount",
      input: { AdminAccountId: "111122223333" },
      type: "aws_guardduty_organization_admin_account",
      holds: { admin_account_id: "111122223333" },
    },
  ],
});
