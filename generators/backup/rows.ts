import { awsDefault, defineListed, ownedBy, type Condition } from "../kit";

const backup = { service: "backup", api: "backup" };

const vaultKinds: Record<string, Condition> = {
  aws_backup_vault: { any: [{ absent: "VaultType" }, { field: "VaultType", equals: "BACKUP_VAULT" }] },
  aws_backup_logically_air_gapped_vault: { field: "VaultType", equals: "LOGICALLY_AIR_GAPPED_BACKUP_VAULT" },
};

export const vaults = Object.keys(vaultKinds).map((type) =>
  defineListed({
    type,
    ...backup,
    operation: "ListBackupVaults",
    items: "BackupVaultList",
    where: vaultKinds,
    id: "{BackupVaultName}",
    name: "{BackupVaultName}",
    exposes: { name: "{BackupVaultName}", arn: "{BackupVaultArn}" },
    holdsData: true,
    rules: [
      { when: { field: "BackupVaultName", prefix: "aws/" }, verdict: ownedBy("AWS", "its name starts with aws/") },
      { when: { field: "BackupVaultName", equals: "Default" }, verdict: awsDefault("it is the vault named Default") },
    ],
  }),
);

export const plan = defineListed({
  type: "aws_backup_plan",
  ...backup,
  operation: "ListBackupPlans",
  items: "BackupPlansList",
  id: "{BackupPlanId}",
  name: "{BackupPlanName}",
  exposes: { id: "{BackupPlanId}", arn: "{BackupPlanArn}" },
  rules: [{ when: { field: "BackupPlanName", prefix: "aws/" }, verdict: ownedBy("AWS", "its name starts with aws/") }],
  arn: { kind: "backup:backup-plan", id: "{rest}" },
  cloudFormation: "AWS::Backup::BackupPlan",
});

export const selection = defineListed({
  type: "aws_backup_selection",
  ...backup,
  parents: [plan],
  operation: "ListBackupSelections",
  input: { BackupPlanId: "{parent.BackupPlanId}" },
  items: "BackupSelectionsList",
  id: "{parent.BackupPlanId}|{SelectionId}",
  name: "{SelectionName}",
  cloudFormation: { type: "AWS::Backup::BackupSelection", otherId: true, key: "{id|before _}", isUnique: true },
});
