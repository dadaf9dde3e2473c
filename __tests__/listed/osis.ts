import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "osis CreatePipeline",
      input: {
        PipelineName: "ingest",
        MinUnits: 1,
        MaxUnits: 4,
        PipelineConfigurationBody:
          'version: "2"\ningest:\n  source:\n    http:\n      path: /logs\n  sink:\n    - s3:\n        bucket: logs\n',
      },
      type: "aws_osis_pipeline",
      holds: { max_units: 4 },
    },
  ],
});
