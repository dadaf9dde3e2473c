import { within, type Override, type Overrides, type TargetOverride } from "../override";

function setting(type: string, suffix: string, override: TargetOverride): NonNullable<Override["others"]>[number] {
  return { type: `aws_s3_bucket_${type}`, suffix, ...override, arguments: { bucket: "@Ref", ...override.arguments } };
}

const narrowsFurther = "TagFilters|ObjectSizeGreaterThan|ObjectSizeLessThan";

const lifecycleRule = {
  id: { from: "Id", as: "name" },
  filter: { from: ".", otherwise: true },
  "filter.prefix": { from: "Prefix", unless: narrowsFurther },
  "filter.and": { from: ".", when: narrowsFurther },
  ...within("filter.and", {
    prefix: "Prefix",
    tags: "TagFilters",
    object_size_greater_than: "ObjectSizeGreaterThan",
    object_size_less_than: "ObjectSizeLessThan",
  }),
  expiration: ".",
  ...within("expiration", {
    date: "ExpirationDate",
    days: "ExpirationInDays",
    expired_object_delete_marker: "ExpiredObjectDeleteMarker",
  }),
  noncurrent_version_expiration: ".",
  ...within("noncurrent_version_expiration", {
    noncurrent_days: "NoncurrentVersionExpiration.NoncurrentDays|NoncurrentVersionExpirationInDays",
    newer_noncurrent_versions: "NoncurrentVersionExpiration.NewerNoncurrentVersions",
  }),
  noncurrent_version_transition: "NoncurrentVersionTransitions|NoncurrentVersionTransition",
  "noncurrent_version_transition.noncurrent_days": "TransitionInDays",
  transition: "Transitions|Transition",
  ...within("transition", { date: "TransitionDate", days: "TransitionInDays" }),
} as const;

function notification(block: string, destination: string): TargetOverride["arguments"] {
  return within(block, {
    [`${block}_arn`]: destination,
    events: "Event",
    filter_prefix: "Filter.S3Key.Rules[Name=prefix].Value",
    filter_suffix: "Filter.S3Key.Rules[Name=suffix].Value",
  });
}

const cannedAcls = {
  PublicRead: "public-read",
  PublicReadWrite: "public-read-write",
  AuthenticatedRead: "authenticated-read",
  AwsExecRead: "aws-exec-read",
  BucketOwnerRead: "bucket-owner-read",
  BucketOwnerFullControl: "bucket-owner-full-control",
  LogDeliveryWrite: "log-delivery-write",
  Private: "private",
};

export const storage: Overrides = {
  "S3::Bucket": {
    arguments: { bucket: "BucketName" },
    attributes: { DomainName: "bucket_domain_name", RegionalDomainName: "bucket_regional_domain_name" },
    implied: ["ObjectLockConfiguration.ObjectLockEnabled", "NotificationConfiguration.EventBridgeConfiguration"],
    others: [
      setting("versioning", "versioning", {
        when: "VersioningConfiguration",
        arguments: { versioning_configuration: "VersioningConfiguration" },
      }),
      setting("server_side_encryption_configuration", "encryption", {
        from: "BucketEncryption",
        arguments: {
          rule: "ServerSideEncryptionConfiguration",
          "rule.apply_server_side_encryption_by_default": "ServerSideEncryptionByDefault",
        },
      }),
      setting("public_access_block", "public_access", { from: "PublicAccessBlockConfiguration" }),
      setting("ownership_controls", "ownership", { from: "OwnershipControls", arguments: { rule: "Rules" } }),
      // A bucket is private already, and one whose owner is enforced refuses any ACL.
      setting("acl", "acl", {
        when: "AccessControl",
        unless: "[AccessControl=Private]",
        afterOthers: true,
        arguments: { acl: { from: "AccessControl", values: cannedAcls } },
      }),
      setting("accelerate_configuration", "acceleration", {
        from: "AccelerateConfiguration",
        arguments: { status: "AccelerationStatus" },
      }),
      setting("cors_configuration", "cors", {
        from: "CorsConfiguration",
        arguments: within("cors_rule", { expose_headers: "ExposedHeaders", max_age_seconds: "MaxAge" }),
      }),
      setting("lifecycle_configuration", "lifecycle", {
        from: "LifecycleConfiguration",
        arguments: within("rule", lifecycleRule),
      }),
      setting("logging", "logging", {
        from: "LoggingConfiguration",
        arguments: {
          target_bucket: "DestinationBucketName|@Ref",
          target_prefix: { from: "LogFilePrefix", otherwise: "" },
          "target_object_key_format.simple_prefix": "SimplePrefix",
          "target_object_key_format.partitioned_prefix.partition_date_source": {
            from: "PartitionDateSource",
            otherwise: "EventTime",
          },
        },
      }),
      setting("notification", "notification", {
        from: "NotificationConfiguration",
        arguments: {
          eventbridge: {
            from: "EventBridgeConfiguration.EventBridgeEnabled",
            otherwise: true,
            when: "EventBridgeConfiguration",
          },
          lambda_function: "LambdaConfigurations",
          queue: "QueueConfigurations",
          topic: "TopicConfigurations",
          ...notification("lambda_function", "Function"),
          ...notification("queue", "Queue"),
          ...notification("topic", "Topic"),
        },
      }),
      setting("object_lock_configuration", "object_lock", { from: "ObjectLockConfiguration", afterOthers: true }),
      setting("replication_configuration", "replication", {
        from: "ReplicationConfiguration",
        afterOthers: true,
        arguments: within("rule", { prefix: "Prefix", "filter.tag": "TagFilter", "filter.and.tags": "TagFilters" }),
      }),
      setting("website_configuration", "website", {
        from: "WebsiteConfiguration",
        arguments: {
          routing_rules: null,
          index_document: ".",
          "index_document.suffix": "IndexDocument",
          error_document: ".",
          "error_document.key": "ErrorDocument",
          "routing_rule.condition": "RoutingRuleCondition",
          "routing_rule.redirect": "RedirectRule",
        },
      }),
    ],
  },
  "S3::BucketPolicy": { arguments: { policy: "PolicyDocument" } },
};
