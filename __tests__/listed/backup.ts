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
    {
      call: "backup PutBackupVaultLockConfiguration",
      input: { BackupVaultName: "nightly", MinRetentionDays: 7, MaxRetentionDays: 90 },
      type: "aws_backup_vault_lock_configuration",
      holds: { min_retention_days: 7, max_retention_days: 90 },
    },
    {
      call: "backup CreateReportPlan",
      input: {
        ReportPlanName: "jobs",
        ReportDeliveryChannel: { S3BucketName: "reports", Formats: ["CSV"] },
        ReportSetting: { ReportTemplate: "BACKUP_JOB_REPORT" },
      },
      type: "aws_backup_report_plan",
      holds: { report_setting: { report_template: "BACKUP_JOB_REPORT" } },
    },
    {
      call: "backup PutBackupVaultNotifications",
      input: {
        BackupVaultName: "nightly",
        SNSTopicArn: "arn:aws:sns:{{region}}:{{account}}:backups",
        BackupVaultEvents: ["BACKUP_JOB_COMPLETED"],
      },
      type: "aws_backup_vault_notifications",
      holds: { backup_vault_events: ["BACKUP_JOB_COMPLETED"] },
    },
    {
      call: "backup PutBackupVaultAccessPolicy",
      input: {
        BackupVaultName: "nightly",
        Policy: JSON.stringify({
          Version: "2012-10-17",
          Statement: [{ Effect: "Deny", Principal: "*", Action: "backup:DeleteRecoveryPoint", Resource: "*" }],
        }),
      },
      type: "aws_backup_vault_policy",
      plans: { backup_vault_name: "nightly" },
    },
  ],
});
