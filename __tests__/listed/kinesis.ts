import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    { call: "kinesis CreateStream", input: { StreamName: "shared-clicks", ShardCount: 1 } },
    {
      call: "kinesis RegisterStreamConsumer",
      input: { StreamARN: "arn:aws:kinesis:{{region}}:{{account}}:stream/shared-clicks", ConsumerName: "dashboard" },
      type: "aws_kinesis_stream_consumer",
      holds: { name: "dashboard" },
    },
    {
      call: "kinesis PutResourcePolicy",
      input: {
        ResourceARN: "arn:aws:kinesis:{{region}}:{{account}}:stream/shared-clicks",
        Policy: JSON.stringify({
          Version: "2012-10-17",
          Statement: [
            {
              Sid: "Partner",
              Effect: "Allow",
              Principal: { AWS: "arn:aws:iam::111122223333:root" },
              Action: "kinesis:GetRecords",
              Resource: "arn:aws:kinesis:{{region}}:{{account}}:stream/shared-clicks",
            },
          ],
        }),
      },
      type: "aws_kinesis_resource_policy",
      plans: { resource_arn: "arn:aws:kinesis:{{region}}:{{account}}:stream/shared-clicks" },
    },
  ],
});
