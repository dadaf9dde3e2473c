import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_backup_vault",
    holdsData: true,
    arn: { kind: "backup:backup-vault", id: "{rest}" },
    cloudFormation: "AWS::Backup::BackupVault",
  }),
];
