import { awsDefault, defineListed } from "../kit";
import { organization } from "../organizations/list-organization";
import { vaults } from "./rows";

const backup = { service: "backup", api: "backup" };
const ofVault = {
  ...backup,
  parents: vaults,
  input: { BackupVaultName: "{parent.BackupVaultName}" },
  id: "{parent.BackupVaultName}",
};

export const vaultPolicy = defineListed({
  type: "aws_backup_vault_policy",
  ...ofVault,
  operation: "GetBackupVaultAccessPolicy",
  noneOn: ["ResourceNotFoundException"],
  exists: { present: "Policy" },
});

export const vaultNotifications = defineListed({
  type: "aws_backup_vault_notifications",
  ...ofVault,
  operation: "GetBackupVaultNotifications",
  noneOn: ["ResourceNotFoundException"],
  exists: { present: "SNSTopicArn" },
});

export const vaultLock = defineListed({
  type: "aws_backup_vault_lock_configuration",
  ...ofVault,
  operation: "DescribeBackupVault",
  // An air-gapped vault is always locked, and holds the limits in its own arguments.
  exists: { all: [{ field: "Locked", equals: true }, { not: { field: "VaultType", differs: "BACKUP_VAULT" } }] },
});

export const framework = defineListed({
  type: "aws_backup_framework",
  ...backup,
  operation: "ListFrameworks",
  items: "Frameworks",
  id: "{FrameworkName}",
  name: "{FrameworkName}",
  exposes: { arn: "{FrameworkArn}" },
});

export const reportPlan = defineListed({
  type: "aws_backup_report_plan",
  ...backup,
  operation: "ListReportPlans",
  items: "ReportPlans",
  id: "{ReportPlanName}",
  name: "{ReportPlanName}",
  exposes: { arn: "{ReportPlanArn}" },
});

export const restoreTestingPlan = defineListed({
  type: "aws_backup_restore_testing_plan",
  ...backup,
  operation: "ListRestoreTestingPlans",
  items: "RestoreTestingPlans",
  id: "{RestoreTestingPlanName}",
  name: "{RestoreTestingPlanName}",
  exposes: { name: "{RestoreTestingPlanName}", arn: "{RestoreTestingPlanArn}" },
});

export const restoreTestingSelection = defineListed({
  type: "aws_backup_restore_testing_selection",
  ...backup,
  parents: [restoreTestingPlan],
  operation: "ListRestoreTestingSelections",
  input: { RestoreTestingPlanName: "{parent.RestoreTestingPlanName}" },
  items: "RestoreTestingSelections",
  id: "{RestoreTestingSelectionName}:{RestoreTestingPlanName}",
  name: "{RestoreTestingSelectionName}",
});

export const globalSettings = defineListed({
  type: "aws_backup_global_settings",
  ...backup,
  parents: [organization],
  operation: "DescribeGlobalSettings",
  id: "{account}",
  name: "backup",
  rules: [
    { when: { not: { field: "GlobalSettings.*.value", equals: "true" } }, verdict: awsDefault("every setting is off") },
  ],
});

export const regionSettings = defineListed({
  type: "aws_backup_region_settings",
  ...backup,
  operation: "DescribeRegionSettings",
  exists: { present: "ResourceTypeOptInPreference" },
  id: "{region}",
  name: "backup",
  rules: [
    {
      when: { present: "ResourceTypeOptInPreference" },
      verdict: awsDefault("every region has these settings, and AWS does not say whether they were changed"),
    },
  ],
});
