import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "backup CreateBackupVault",
      input: { BackupVaultName: "nightly", BackupVaultTags: { team: "data" } },
      type: "aws_backup_vault",
      holds: { name: "nightly" },
    },
    {
      call: "backup CreateBackupPlan",
      input: {
        BackupPlan: {
          BackupPlanName: "daily",
          Rules: [{ RuleName: "night", TargetBackupVaultName: "nightly", ScheduleExpression: "cron(0 5 * * ? *)" }],
        },
      },
      as: "plan",
      type: "aws_backup_plan",
      holds: { rule: { schedule: "cron(0 5 * * ? *)" } },
    },
    {
      call: "backup CreateBackupSelection",
      input: {
        BackupPlanId: "{{plan.BackupPlanId}}",
        BackupSelection: {
          SelectionName: "tables",
          IamRoleArn: "{{role}}",
          Resources: ["arn:aws:dynamodb:*:*:table/*"],
        },
      },
      type: "aws_backup_selection",
      holds: { name: "tables" },
    },
  ],
});
