import { GetBucketOwnershipControlsCommand } from "@aws-sdk/client-s3";
import type { S3BucketOwnershipControlsConfig } from "@cdktf/provider-aws/lib/s3-bucket-ownership-controls";
import { awsDefault, defineGenerator, type Draft } from "../kit";
import { bucket } from "./bucket";
import { setting } from "./setting";

export const bucketOwnershipControls = defineGenerator({
  type: "aws_s3_bucket_ownership_controls",
  service: "s3",
  permissions: ["s3:GetBucketOwnershipControls"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(
      aws,
      parent,
      async (s3, input) => (await s3.send(new GetBucketOwnershipControlsCommand(input))).OwnershipControls?.Rules?.[0],
      "OwnershipControlsNotFoundError",
    ),
  importId: ({ bucket }) => bucket,
  owner: ({ ObjectOwnership }) =>
    ObjectOwnership === "BucketOwnerEnforced" ? awsDefault("every new bucket has ACLs turned off") : undefined,
  config: ({
    bucket,
    ObjectOwnership,
  }): Draft<S3BucketOwnershipControlsConfig, "aws_s3_bucket_ownership_controls"> => ({
    bucket,
    rule: { objectOwnership: ObjectOwnership },
  }),
  links: { bucket: "aws_s3_bucket" },
});
