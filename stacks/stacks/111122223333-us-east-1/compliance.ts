import type { Construct } from "constructs";
import { Cloudtrail } from "../../aws/cloudtrail";
import type { S3Bucket } from "../../aws/s3-bucket";

interface Dependencies {
  shopTrail: S3Bucket;
}

export function compliance(scope: Construct, { shopTrail }: Dependencies) {
  new Cloudtrail(scope, "management", {
    name: "management",
    s3BucketName: shopTrail.id,
    isMultiRegionTrail: true,
    s3KeyPrefix: "trail",
  });
}
