import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({
  aws_s3_object: "Objects are a bucket's data, and there may be billions of them.",
  aws_s3_bucket_object: "It is the deprecated name of aws_s3_object.",
});
