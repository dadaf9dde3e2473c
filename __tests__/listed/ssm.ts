import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "ssm CreateDocument",
      input: {
        Name: "restart",
        DocumentType: "Command",
        DocumentFormat: "JSON",
        Content: JSON.stringify({
          schemaVersion: "2.2",
          description: "Restarts",
          mainSteps: [{ action: "aws:runShellScript", name: "run", inputs: { runCommand: ["reboot"] } }],
        }),
      },
      type: "aws_ssm_document",
      holds: { document_type: "Command" },
    },
    {
      call: "ssm CreateMaintenanceWindow",
      input: {
        Name: "sunday",
        Schedule: "cron(0 4 ? * SUN *)",
        Duration: 3,
        Cutoff: 1,
        AllowUnassociatedTargets: false,
      },
      as: "window",
      type: "aws_ssm_maintenance_window",
      holds: { schedule: "cron(0 4 ? * SUN *)", duration: 3 },
    },
    {
      call: "ssm RegisterTargetWithMaintenanceWindow",
      input: {
        WindowId: "{{window.WindowId}}",
        Name: "web",
        ResourceType: "INSTANCE",
        Targets: [{ Key: "tag:role", Values: ["web"] }],
      },
      as: "target",
      type: "aws_ssm_maintenance_window_target",
      holds: { targets: { key: "tag:role", values: ["web"] } },
    },
    {
      call: "ssm RegisterTaskWithMaintenanceWindow",
      input: {
        WindowId: "{{window.WindowId}}",
        Name: "patch",
        TaskType: "RUN_COMMAND",
        TaskArn: "AWS-RunPatchBaseline",
        Priority: 2,
        MaxConcurrency: "2",
        MaxErrors: "1",
        Targets: [{ Key: "WindowTargetIds", Values: ["{{target.WindowTargetId}}"] }],
      },
      type: "aws_ssm_maintenance_window_task",
      holds: { task_arn: "AWS-RunPatchBaseline", priority: 2 },
    },
    {
      call: "ssm CreatePatchBaseline",
      input: {
        Name: "servers",
        OperatingSystem: "AMAZON_LINUX_2",
        ApprovedPatches: ["kernel"],
        ApprovedPatchesComplianceLevel: "HIGH",
      },
      type: "aws_ssm_patch_baseline",
      holds: { operating_system: "AMAZON_LINUX_2", approved_patches: ["kernel"] },
    },
  ],
});
