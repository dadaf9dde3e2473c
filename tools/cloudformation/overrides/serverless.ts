import { slug } from "../../../src/model/words";
import { flag, inside, part, variant, where, named, within, type Other, type Overrides } from "../override";

const httpParameters = "body=BodyParameters header=HeaderParameters query_string=QueryStringParameters";

const protocols = { application: "application", firehose: "firehose", http: "http/s", lambda: "lambda", sqs: "sqs" };

function deliveryLogging([name, protocol]: [string, string]): [argument: string, path: string][] {
  return ["SuccessFeedbackRoleArn", "SuccessFeedbackSampleRate", "FailureFeedbackRoleArn"].map((property) => [
    `${name}_${slug(property)}`,
    `DeliveryStatusLogging[Protocol=${protocol}].${property}`,
  ]);
}

function concurrency(name: string, qualifier: string): Other {
  return part(
    "aws_lambda_provisioned_concurrency_config",
    "concurrency",
    `function_name=${name} qualifier=${qualifier}`,
    {
      from: "ProvisionedConcurrencyConfig",
    },
  );
}

export const serverless: Overrides = {
  "Events::Archive": where("event_source_arn=SourceArn"),
  "Events::Connection": where(
    inside(
      "auth_parameters",
      `basic=BasicAuthParameters oauth=OAuthParameters
    api_key=ApiKeyAuthParameters api_key.key=ApiKeyName api_key.value=ApiKeyValue
    ${inside("invocation_http_parameters", httpParameters)} ${inside("oauth.oauth_http_parameters", httpParameters)}`,
    ),
  ),
  "Events::EventBus": {
    others: [
      part("aws_cloudwatch_event_bus_policy", "policy", "event_bus_name=@Ref policy=Policy", { when: "Policy" }),
    ],
  },
  "Events::EventBusPolicy": where("policy=Statement:policy Ref>!", {
    when: "Statement",
    onePer: "EventBusName",
    differences: {
      Statement: "it becomes the bus's whole policy, which replaces any statement that was added elsewhere",
    },
    others: [variant("aws_cloudwatch_event_permission", "Principal", "Ref>statement_id")],
  }),
  "Kinesis::ResourcePolicy": where("policy=ResourcePolicy"),
  "Lambda::CodeSigningConfig": where("policies=CodeSigningPolicies Ref>arn"),
  // SAM writes an empty DestinationConfig, which the provider would plan to add again after each apply.
  "Lambda::EventInvokeConfig": {
    arguments: {
      destination_config: {
        from: "DestinationConfig",
        when: "DestinationConfig.OnFailure.Destination|DestinationConfig.OnSuccess.Destination",
      },
    },
  },
  "Lambda::LayerVersionPermission": where(
    "statement_id=* layer_name=LayerVersionArn[@LayerArn] version_number=LayerVersionArn[@Version]",
  ),
  "Lambda::Permission": where("function_name=FunctionName:unqualified qualifier=FunctionName:qualifier", {
    unless: "[InvokedViaFunctionUrl=true]",
    defaults: { InvokedViaFunctionUrl: "false" },
    refusal: "this provider lacks InvokedViaFunctionUrl, without which the permission would also allow direct calls",
  }),
  "Lambda::Version": {
    onlyOthers: true,
    settingOf: {
      property: "FunctionName",
      attributes: {
        Ref: "QualifiedArn",
        FunctionArn: "QualifiedArn",
        Version: "Version",
        Qualifier: "Version",
        FunctionName: "Ref",
      },
    },
    differences: {
      FunctionName: "the function publishes a version whenever it changes, and references follow the latest",
      "Description+CodeSha256": "the version has the function's own description and code",
    },
    others: [concurrency("@FunctionName", "@Version")],
  },
  "Scheduler::Schedule": where(
    "target.ecs_parameters.network_configuration=NetworkConfiguration.AwsvpcConfiguration Ref>name",
    {
      arguments: {
        "target.ecs_parameters.network_configuration.assign_public_ip": flag("AssignPublicIp", "ENABLED", "DISABLED"),
      },
    },
  ),
  "SNS::TopicInlinePolicy": where("arn=TopicArn policy=PolicyDocument", { type: "aws_sns_topic_policy" }),
  "SQS::QueueInlinePolicy": where("queue_url=Queue policy=PolicyDocument", { type: "aws_sqs_queue_policy" }),
  "StepFunctions::StateMachineAlias": where(
    "Ref>arn routing_configuration=RoutingConfiguration|DeploymentPreference[Type=ALL_AT_ONCE] routing_configuration.weight=Weight?100",
    { implied: ["StateMachineArn"] },
  ),
  "StepFunctions::StateMachineVersion": {
    onlyOthers: true,
    settingOf: { property: "StateMachineArn", attributes: { Ref: "VersionArn", Arn: "VersionArn" } },
    differences: {
      StateMachineArn: "the state machine publishes a version whenever it changes, and references follow the latest",
    },
    implied: ["StateMachineRevisionId"],
  },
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
          appsync_target: "AppSyncParameters",
          redshift_target: "RedshiftDataParameters",
          "redshift_target.secrets_manager_arn": "SecretManagerArn",
          sagemaker_pipeline_target: "SageMakerPipelineParameters",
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
    attributes: { Ref: "arn", AliasArn: "arn", Name: "name", Qualifier: "name", FunctionName: "function_name" },
    others: [concurrency("/FunctionName", "@Name")],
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
    settings: [{ of: ["AWS::Lambda::Version", "FunctionName"], properties: [] }],
    attributes: { QualifiedArn: "qualified_arn", Version: "version" },
    others: [
      part("aws_lambda_function_recursion_config", "recursion", "function_name=@Ref recursive_loop=RecursiveLoop", {
        when: "RecursiveLoop",
      }),
      part("aws_lambda_runtime_management_config", "runtime", "function_name=@Ref", {
        from: "RuntimeManagementConfig",
      }),
    ],
    arguments: {
      publish: { otherwise: true, when: "VersionSetting" },
      function_name: named("FunctionName", { maxLength: 64 }),
      filename: { from: "Code.ZipFile", as: "package" },
      image_uri: "Code.ImageUri",
      s3_bucket: "Code.S3Bucket",
      s3_key: "Code.S3Key",
      s3_object_version: "Code.S3ObjectVersion",
      source_kms_key_arn: "Code.SourceKMSKeyArn",
      file_system_config: "FileSystemConfigs",
      "logging_config.log_format": { from: "LogFormat", otherwise: "Text" },
      "durable_config.retention_period": "RetentionPeriodInDays",
    },
  },
  "Lambda::LayerVersion": {
    attributes: { Ref: "arn", LayerVersionArn: "arn", LayerArn: "layer_arn", Version: "version" },
    arguments: {
      layer_name: named("LayerName", { maxLength: 64 }),
      s3_bucket: "Content.S3Bucket",
      s3_key: "Content.S3Key",
      s3_object_version: "Content.S3ObjectVersion",
    },
  },
  "Lambda::Url": { arguments: { authorization_type: "AuthType", function_name: "TargetFunctionArn" } },
  "SNS::Topic": {
    arguments: { name: "TopicName", ...Object.fromEntries(Object.entries(protocols).flatMap(deliveryLogging)) },
    others: [
      part("aws_sns_topic_data_protection_policy", "protection", "arn=@Ref policy=DataProtectionPolicy", {
        when: "DataProtectionPolicy",
      }),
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
    settings: [{ of: ["AWS::StepFunctions::StateMachineVersion", "StateMachineArn"], properties: [] }],
    attributes: { VersionArn: "state_machine_version_arn", StateMachineRevisionId: "revision_id" },
    arguments: {
      publish: { otherwise: true, when: "StateMachineVersionSetting" },
      name: "StateMachineName",
      type: "StateMachineType",
      definition: { from: "Definition|DefinitionString", substitutions: "DefinitionSubstitutions" },
      "logging_configuration.log_destination": "Destinations[0].CloudWatchLogsLogGroup.LogGroupArn",
    },
  },
};
