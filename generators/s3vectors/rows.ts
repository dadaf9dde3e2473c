import { defineListed } from "../kit";

const vectors = { service: "s3vectors", api: "s3vectors" };

export const vectorBucket = defineListed({
  type: "aws_s3vectors_vector_bucket",
  ...vectors,
  operation: "ListVectorBuckets",
  items: "vectorBuckets",
  id: "{vectorBucketArn}",
  name: "{vectorBucketName}",
  exposes: { vector_bucket_name: "{vectorBucketName}", vector_bucket_arn: "{vectorBucketArn}" },
  holdsData: true,
});

export const policy = defineListed({
  type: "aws_s3vectors_vector_bucket_policy",
  ...vectors,
  parents: [vectorBucket],
  operation: "GetVectorBucketPolicy",
  input: { vectorBucketArn: "{parent.vectorBucketArn}" },
  noneOn: ["NotFoundException"],
  exists: { present: "policy" },
  id: "{parent.vectorBucketArn}",
});

export const index = defineListed({
  type: "aws_s3vectors_index",
  ...vectors,
  parents: [vectorBucket],
  operation: "ListIndexes",
  input: { vectorBucketArn: "{parent.vectorBucketArn}" },
  items: "indexes",
  id: "{indexArn}",
  name: "{indexName}",
  exposes: { index_arn: "{indexArn}" },
  holdsData: true,
});
