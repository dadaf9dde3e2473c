import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "emr-serverless CreateApplication",
      input: { name: "reports", type: "SPARK", releaseLabel: "emr-6.6.0" },
      type: "aws_emrserverless_application",
      holds: { release_label: "emr-6.6.0" },
    },
  ],
});
