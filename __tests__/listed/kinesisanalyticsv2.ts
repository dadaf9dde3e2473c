import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "kinesisanalyticsv2 CreateApplication",
      input: {
        ApplicationName: "totals",
        RuntimeEnvironment: "FLINK-1_20",
        ServiceExecutionRole: "{{role}}",
        Tags: [{ Key: "team", Value: "data" }],
      },
      type: "aws_kinesisanalyticsv2_application",
      holds: { runtime_environment: "FLINK-1_20" },
    },
  ],
});
