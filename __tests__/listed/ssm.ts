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
  ],
});
