import { S3 } from "@aws-sdk/client-s3";
import { defineMends, list } from "../mend";

// In the S3 API Reference, CreateBucketConfiguration holds the new bucket's Tags. moto drops them.
export default defineMends("s3", {
  async CreateBucket(call, next) {
    if (!(await next()).ok || !call.params.Tags) return;
    const TagSet = list(call.params, "Tags", "Tag").map(({ Key, Value }) => ({ Key, Value }));
    await call.motoClient(S3).putBucketTagging({ Bucket: call.params.Bucket, Tagging: { TagSet } });
  },
});
