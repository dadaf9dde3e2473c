import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "config PutConfigurationRecorder",
      input: { ConfigurationRecorder: { name: "default", roleARN: "{{role}}" } },
    },
    {
      call: "config PutDeliveryChannel",
      input: { DeliveryChannel: { name: "default", s3BucketName: "config-history" } },
    },
    {
      call: "config StartConfigurationRecorder",
      input: { ConfigurationRecorderName: "default" },
      type: "aws_config_configuration_recorder_status",
      holds: { is_enabled: true },
    },
    {
      call: "config PutRetentionConfiguration",
      input: { RetentionPeriodInDays: 90 },
      type: "aws_config_retention_configuration",
      holds: { retention_period_in_days: 90 },
    },
    {
      call: "config PutConfigurationAggregator",
      input: {
        ConfigurationAggregatorName: "estate",
        AccountAggregationSources: [{ AccountIds: ["111122223333"], AllAwsRegions: true }],
      },
      type: "aws_config_configuration_aggregator",
      holds: { account_aggregation_source: { all_regions: true } },
    },
    {
      call: "config PutAggregationAuthorization",
      input: { AuthorizedAccountId: "111122223333", AuthorizedAwsRegion: "eu-west-1" },
      type: "aws_config_aggregate_authorization",
      holds: { account_id: "111122223333" },
    },
    {
      call: "config PutConfigRule",
      input: {
        ConfigRule: {
          ConfigRuleName: "versioned",
          Source: { Owner: "AWS", SourceIdentifier: "S3_BUCKET_VERSIONING_ENABLED" },
        },
      },
    },
    {
      call: "config PutRemediationConfigurations",
      input: {
        RemediationConfigurations: [
          { ConfigRuleName: "versioned", TargetType: "SSM_DOCUMENT", TargetId: "AWS-ConfigureS3BucketVersioning" },
        ],
      },
      type: "aws_config_remediation_configuration",
      holds: { target_id: "AWS-ConfigureS3BucketVersioning" },
    },
  ],
});
