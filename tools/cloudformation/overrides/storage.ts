import {
  byHand,
  inside,
  namedInLowerCase,
  part,
  variant,
  where,
  within,
  type Override,
  type Overrides,
  type TargetOverride,
} from "../override";

function setting(type: string, suffix: string, override: TargetOverride): NonNullable<Override["others"]>[number] {
  return { type: `aws_s3_bucket_${type}`, suffix, ...override, arguments: { bucket: "@Ref", ...override.arguments } };
}

const filter = "filter=. filter.prefix=Prefix filter.tags=TagFilters";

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
  LogDeliveryWrite: "log-delivery-write",
  Private: "private",
};

const retention = "delete_after=DeleteAfterDays cold_storage_after=MoveToColdStorageAfterDays";

export const storage: Overrides = {
  "S3::Bucket": {
    arguments: { bucket: "BucketName" },
    attributes: {
      DomainName: "bucket_domain_name",
      RegionalDomainName: "bucket_regional_domain_name",
      DualStackDomainName: "{bucket}.s3.dualstack.{region}.amazonaws.com",
    },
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
        // S3 ignores the two ACLs for a bucket's owner, which are meant for objects.
        unless: "[AccessControl=Private]|[AccessControl=BucketOwnerRead]|[AccessControl=BucketOwnerFullControl]",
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
      setting("metric", "metrics", { from: "MetricsConfigurations", ...where(`name=Id ${filter}`) }),
      setting("intelligent_tiering_configuration", "tiering", {
        from: "IntelligentTieringConfigurations",
        ...where(`name=Id ${filter}`),
      }),
      setting("analytics_configuration", "analytics", {
        from: "AnalyticsConfigurations",
        ...where(`name=Id ${filter} storage_class_analysis=!`),
      }),
      setting("inventory", "inventory", {
        from: "InventoryConfigurations",
        ...where(`name=Id schedule=. schedule.frequency=ScheduleFrequency filter=. filter.prefix=Prefix
          destination=. destination.bucket=Destination destination.bucket.account_id=BucketAccountId`),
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
  "S3::MultiRegionAccessPoint": where(
    "details=.~. details.name=Name* details.public_access_block=PublicAccessBlockConfiguration",
  ),
  "S3::MultiRegionAccessPointPolicy": where("details=.~. details.name=MrapName"),
  "S3::StorageLens": where("config_id=StorageLensConfiguration.Id storage_lens_configuration.enabled=IsEnabled"),
  "S3Express::AccessPoint": { type: "aws_s3_access_point" },
  "S3Outposts::AccessPoint": { type: "aws_s3_access_point" },
  "StorageGateway::Volume": byHand("the provider has one type for cached volumes and one for stored ones"),
  "S3Express::BucketPolicy": where("policy=PolicyDocument", { type: "aws_s3_bucket_policy" }),
  "S3Express::DirectoryBucket": where("location=. location.name=LocationName", {
    arguments: { bucket: { ...namedInLowerCase("BucketName", 40), ending: "--{LocationName}--x-s3" } },
  }),
  "S3ObjectLambda::AccessPoint": where(`Ref>name configuration=ObjectLambdaConfiguration
    configuration.transformation_configuration.content_transformation=ContentTransformation`),
  "S3ObjectLambda::AccessPointPolicy": where("name=ObjectLambdaAccessPoint policy=PolicyDocument"),
  "S3Outposts::Bucket": where("bucket=BucketName Ref>arn", { type: "aws_s3control_bucket" }),
  "S3Outposts::BucketPolicy": where("policy=PolicyDocument", { type: "aws_s3control_bucket_policy" }),
  "S3Tables::Table": where("format=OpenTableFormat"),
  "S3Tables::TablePolicy": byHand("it needs the table's bucket, namespace and name, and the template gives its ARN"),
  "Backup::BackupPlan":
    where(`~BackupPlan name=BackupPlan.BackupPlanName rule=BackupPlan.BackupPlanRule rule.target_vault_name=TargetBackupVault
    rule.schedule=ScheduleExpression rule.start_window=StartWindowMinutes rule.completion_window=CompletionWindowMinutes
    ${inside("rule.lifecycle", retention)} ${inside("rule.copy_action", `destination_vault_arn=DestinationBackupVaultArn ${inside("lifecycle", retention)}`)}`),
  "Backup::BackupSelection":
    where(`~BackupSelection name=BackupSelection.SelectionName plan_id=BackupPlanId selection_tag=BackupSelection.ListOfTags Ref>! Id>! SelectionId>id
    condition=BackupSelection.Conditions
    ${["equals", "like", "not_equals", "not_like"].map((test) => inside(`condition.string_${test}`, "key=ConditionKey value=ConditionValue")).join("")}
    ${inside("selection_tag", "key=ConditionKey value=ConditionValue type=ConditionType")}`),
  "Backup::BackupVault": where("kms_key_arn=EncryptionKeyArn", {
    others: [
      part("aws_backup_vault_policy", "policy", "backup_vault_name=@Ref policy=AccessPolicy", { when: "AccessPolicy" }),
      part("aws_backup_vault_notifications", "notifications", "backup_vault_name=@Ref", { from: "Notifications" }),
      part("aws_backup_vault_lock_configuration", "lock", "backup_vault_name=@Ref", { from: "LockConfiguration" }),
    ],
  }),
  "DataSync::LocationS3": where("subdirectory=Subdirectory?/"),
  "FSx::FileSystem": where("~LustreConfiguration", {
    when: "[FileSystemType=LUSTRE]",
    others: [
      variant("aws_fsx_ontap_file_system", "[FileSystemType=ONTAP]", "~OntapConfiguration"),
      variant("aws_fsx_openzfs_file_system", "[FileSystemType=OPENZFS]", "~OpenZFSConfiguration"),
      variant("aws_fsx_windows_file_system", "[FileSystemType=WINDOWS]", "~WindowsConfiguration"),
    ],
  }),
  "FSx::Volume": where("~OntapConfiguration", {
    when: "OntapConfiguration",
    others: [variant("aws_fsx_openzfs_volume", "OpenZFSConfiguration", "~OpenZFSConfiguration")],
  }),
  "StorageGateway::NFSFileShare": where("role_arn=Role kms_key_arn=KMSKey"),
  "StorageGateway::SMBFileShare": where("role_arn=Role kms_key_arn=KMSKey"),
};
