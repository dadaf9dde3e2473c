import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "s3 CreateBucket", input: { Bucket: "assets-{{account}}" } },
    {
      call: "s3control CreateMultiRegionAccessPoint",
      input: { AccountId: "{{account}}", Details: { Name: "assets", Regions: [{ Bucket: "assets-{{account}}" }] } },
      region: "us-west-2",
      type: "aws_s3control_multi_region_access_point",
      holds: { details: { name: "assets" } },
    },
    {
      call: "s3control PutMultiRegionAccessPointPolicy",
      input: {
        AccountId: "{{account}}",
        Details: {
          Name: "assets",
          Policy: JSON.stringify({
            Version: "2012-10-17",
            Statement: [
              {
                Sid: "Partner",
                Effect: "Allow",
                Principal: { AWS: "arn:aws:iam::111122223333:root" },
                Action: "s3:GetObject",
                Resource: "*",
              },
            ],
          }),
        },
      },
      region: "us-west-2",
      type: "aws_s3control_multi_region_access_point_policy",
      holds: { details: { name: "assets" } },
    },
  ],
});
