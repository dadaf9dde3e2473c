import { named, within, type Overrides } from "../override";

export const serverless: Overrides = {
  // Each of these is one statement, and the provider's resource is the bus's whole policy.
  "Events::EventBusPolicy": { onlyOthers: true },
  "Events::Rule": {
    attributes: { Ref: "name" },
    others: [
      {
        type: "aws_cloudwatch_event_target",
        suffix: "target",
        from: "Targets",
        arguments: {
          rule: "@Ref",
          event_bus_name: "/EventBusName",
          target_id: "Id",
          "input_transformer.input_paths": "InputPathsMap",
          batch_target: "BatchParameters",
          "batch_target.array_size": "ArrayProperties.Size",
          "batch_target.job_attempts": "RetryStrategy.Attempts",
          ecs_target: "EcsParameters",
          ...within("ecs_target", {
            tags: "TagList",
            ordered_placement_strategy: "PlacementStrategies",
            network_configuration: "NetworkConfiguration.AwsVpcConfiguration",
            "network_configuration.assign_public_ip": {
              from: "AssignPublicIp",
              values: { ENABLED: true, DISABLED: false },
            },
          }),
          http_target: "HttpParameters",
          kinesis_target: "KinesisParameters",
          run_command_targets: "RunCommandParameters.RunCommandTargets",
          sqs_target: "SqsParameters",
        },
      },
    ],
  },
  "Kinesis::Stream": {
    arguments: {
      name: named("Name", { maxLength: 128 }),
      retention_period: "RetentionPeriodHours",
      encryption_type: "StreamEncryption.EncryptionType",
      kms_key_id: "StreamEncryption.KeyId",
      shard_level_metrics: "DesiredShardLevelMetrics",
    },
  },
  "Lambda::Alias": {
    arguments: {
      "routing_config.additional_version_weights": {
        from: "AdditionalVersionWeights",
        pair: ["FunctionVersion", "FunctionWeight"],
      },
    },
  },
  "Lambda::EventSourceMapping": {
    arguments: { "destination_config.on_failure.destination_arn": "Destination", self_managed_event_source: null },
  },
  "Lambda::Function": {
    arguments: {
      function_name: named("FunctionName", { maxLength: 64 }),
      filename: { from: "Code.ZipFile", as: "package" },
      image_uri: "Code.ImageUri",
      s3_bucket: "Code.S3Bucket",
      s3_key: "Code.S3Key",
      s3_object_version: "Code.S3ObjectVersion",
      source_kms_key_arn: "Code.SourceKMSKeyArn",
      file_system_config: "FileSystemConfigs",
      "durable_config.retention_period": "RetentionPeriodInDays",
    },
  },
  "Lambda::LayerVersion": {
    arguments: {
      layer_name: named("LayerName", { maxLength: 64 }),
      s3_bucket: "Content.S3Bucket",
      s3_key: "Content.S3Key",
      s3_object_version: "Content.S3ObjectVersion",
    },
  },
  "Lambda::Url": { arguments: { authorization_type: "AuthType", function_name: "TargetFunctionArn" } },
  "SNS::Topic": {
    arguments: { name: "TopicName" },
    others: [
      {
        type: "aws_sns_topic_subscription",
        suffix: "subscription",
        from: "Subscription",
        arguments: { topic_arn: "@Ref" },
      },
    ],
  },
  "SNS::TopicPolicy": {
    onlyOthers: true,
    others: [
      {
        type: "aws_sns_topic_policy",
        suffix: "topic",
        from: "Topics",
        arguments: { arn: ".", policy: "/PolicyDocument" },
      },
    ],
  },
  "SQS::Queue": {
    arguments: {
      name: "QueueName",
      max_message_size: { from: "MaximumMessageSize", otherwise: 1048576 },
      message_retention_seconds: "MessageRetentionPeriod",
      receive_wait_time_seconds: "ReceiveMessageWaitTimeSeconds",
      visibility_timeout_seconds: "VisibilityTimeout",
    },
  },
  "SQS::QueuePolicy": {
    onlyOthers: true,
    others: [
      {
        type: "aws_sqs_queue_policy",
        suffix: "queue",
        from: "Queues",
        arguments: { queue_url: ".", policy: "/PolicyDocument" },
      },
    ],
  },
  "StepFunctions::StateMachine": {
    arguments: {
      name: "StateMachineName",
      type: "StateMachineType",
      definition: "Definition|DefinitionString",
      "logging_configuration.log_destination": "Destinations[0].CloudWatchLogsLogGroup.LogGroupArn",
    },
  },
};
