import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "kinesisvideo CreateStream",
      input: { StreamName: "door", DataRetentionInHours: 24 },
      type: "aws_kinesis_video_stream",
      holds: { data_retention_in_hours: 24 },
    },
  ],
});
