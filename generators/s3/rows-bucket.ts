import { defineListed } from "../kit";
import { bucket } from "./bucket";

const ofBucket = { service: "s3", api: "s3", input: { Bucket: "{parent.name}" } };

export const intelligentTiering = defineListed({
  type: "aws_s3_bucket_intelligent_tiering_configuration",
  ...ofBucket,
  parents: [bucket],
  parentFields: ["name"],
  operation: "ListBucketIntelligentTieringConfigurations",
  action: "s3:GetIntelligentTieringConfiguration",
  items: "IntelligentTieringConfigurationList",
  id: "{parent.name}:{Id}",
  suffix: "{Id}",
});

export const analytics = defineListed({
  type: "aws_s3_bucket_analytics_configuration",
  ...ofBucket,
  parents: [bucket],
  parentFields: ["name"],
  operation: "ListBucketAnalyticsConfigurations",
  action: "s3:GetAnalyticsConfiguration",
  items: "AnalyticsConfigurationList",
  id: "{parent.name}:{Id}",
  suffix: "{Id}",
});

export const metric = defineListed({
  type: "aws_s3_bucket_metric",
  ...ofBucket,
  parents: [bucket],
  parentFields: ["name"],
  operation: "ListBucketMetricsConfigurations",
  action: "s3:GetMetricsConfiguration",
  items: "MetricsConfigurationList",
  id: "{parent.name}:{Id}",
  suffix: "{Id}",
});

export const abac = defineListed({
  type: "aws_s3_bucket_abac",
  ...ofBucket,
  parents: [bucket],
  parentFields: ["name"],
  operation: "GetBucketAbac",
  noneOn: ["MethodNotAllowed", "NotImplemented"],
  items: "AbacStatus",
  exists: { field: "Status", equals: "Enabled" },
  id: "{parent.name}",
  // A state's id may also hold the expected owner.
  stateId: "{id|before ,}",
});

// Only some regions have S3 Metadata. The others refuse the call as one that they do not know.
export const metadata = defineListed({
  type: "aws_s3_bucket_metadata_configuration",
  ...ofBucket,
  parents: [bucket],
  parentFields: ["name"],
  operation: "GetBucketMetadataConfiguration",
  action: "s3:GetBucketMetadataTableConfiguration",
  noneOn: ["MetadataConfigurationNotFound", "MethodNotAllowed", "NotImplemented"],
  items: "GetBucketMetadataConfigurationResult.MetadataConfigurationResult",
  id: "{parent.name}",
  // A state's id may also hold the expected owner.
  stateId: "{id|before ,}",
});
