import { BackupVault } from "@cdktf/provider-aws/lib/backup-vault";
import type { Construct } from "constructs";
import { AthenaWorkgroup } from "../../aws/athena-workgroup";
import { BackupPlan } from "../../aws/backup-plan";

export function addResources(scope: Construct) {
  new AthenaWorkgroup(scope, "reports", {
    name: "reports",
    description: "Sales reports",
    configuration: { publishCloudwatchMetricsEnabled: false },
    tags: { Team: "platform" },
  });

  const nightlyVault = new BackupVault(scope, "nightly_vault", {
    name: "nightly",
    tags: { Team: "platform" },
    lifecycle: { preventDestroy: true },
  });

  new BackupPlan(scope, "nightly_plan", {
    name: "nightly",
    rule: [
      {
        ruleName: "night",
        targetVaultName: nightlyVault.name,
        completionWindow: 10080,
        schedule: "cron(0 5 * * ? *)",
        startWindow: 480,
      },
    ],
  });
}
