import { byHand, inside, part, where, named, within, type Overrides } from "../override";

const dimensions = { from: "Dimensions", pair: ["Name", "Value"] } as const;

const chat =
  "guardrail_policy_arns=GuardrailPolicies user_authorization_required=UserRoleRequired Ref>chat_configuration_arn Arn>chat_configuration_arn";

export const operations: Overrides = {
  "CloudWatch::Alarm": {
    arguments: {
      alarm_name: named("AlarmName"),
      dimensions,
      evaluate_low_sample_count_percentiles: "EvaluateLowSampleCountPercentile",
      metric_query: "Metrics",
      "metric_query.return_data": { from: "ReturnData", otherwise: true },
      "metric_query.metric": "MetricStat",
      ...within("metric_query.metric", {
        metric_name: "Metric.MetricName",
        namespace: "Metric.Namespace",
        dimensions: { ...dimensions, from: "Metric.Dimensions" },
      }),
    },
  },
  "CloudWatch::CompositeAlarm": {
    arguments: {
      alarm_name: named("AlarmName"),
      actions_suppressor: ".",
      ...within("actions_suppressor", {
        alarm: "ActionsSuppressor",
        extension_period: "ActionsSuppressorExtensionPeriod",
        wait_period: "ActionsSuppressorWaitPeriod",
      }),
    },
  },
  "CloudWatch::Dashboard": { arguments: { dashboard_name: named("DashboardName") } },
  "Logs::LogGroup": {
    arguments: { name: { from: "LogGroupName", pattern: "^[\\w./#-]+$" } },
    attributes: { Arn: 'arn.concat(":*")', PlainArn: "arn" },
    others: [
      part(
        "aws_cloudwatch_log_data_protection_policy",
        "protection",
        "log_group_name=@Ref policy_document=DataProtectionPolicy",
        { when: "DataProtectionPolicy" },
      ),
      part("aws_cloudwatch_log_index_policy", "index", "log_group_name=@Ref policy_document=FieldIndexPolicies[0]", {
        when: "FieldIndexPolicies",
      }),
    ],
  },
  "Logs::MetricFilter": {
    arguments: {
      name: named("FilterName"),
      pattern: "FilterPattern",
      metric_transformation: "MetricTransformations",
      ...within("metric_transformation", { name: "MetricName", namespace: "MetricNamespace", value: "MetricValue" }),
    },
    attributes: { Ref: "name" },
  },
  "Logs::SubscriptionFilter": { arguments: { name: named("FilterName") } },
  "ResourceGroups::Group": { arguments: { "resource_query.query": "Query" } },
  "SSM::Parameter": {
    arguments: {
      name: named("Name", { maxLength: 900, reserved: ["aws", "ssm"] }),
      value: null,
      insecure_value: "Value",
    },
    attributes: { Value: "insecure_value" },
  },
  "SecretsManager::ResourcePolicy": { arguments: { secret_arn: "SecretId", policy: "ResourcePolicy" } },
  "SecretsManager::RotationSchedule": { arguments: { rotate_immediately: "RotateImmediatelyOnUpdate" } },
  "SecretsManager::Secret": {
    arguments: { replica: "ReplicaRegions" },
    attributes: { Ref: "arn", Id: "arn" },
    others: [
      {
        type: "aws_secretsmanager_secret_version",
        suffix: "version",
        when: "SecretString",
        isAwaited: true,
        arguments: { secret_id: "@Ref", secret_string: "SecretString" },
      },
      part(
        "aws_secretsmanager_secret_version",
        "version",
        "secret_id=@Ref secret_string=GenerateSecretString:generatedSecret",
        {
          when: "GenerateSecretString",
          isAwaited: true,
          inherits: [
            {
              when: ".",
              because: "Each plan draws a new password, and only the first is stored.",
              ifGiven: ["secret_string"],
            },
          ],
        },
      ),
    ],
  },
  "SecretsManager::SecretTargetAttachment": where("secret_string=.:attachedSecret Ref>secret_id Id>secret_id", {
    type: "aws_secretsmanager_secret_version",
    inherits: [
      {
        when: ".",
        because: "A rotation changes the secret, and Terraform must not put the old one back.",
        ifGiven: ["secret_string"],
      },
    ],
    implied: ["SecretId", "TargetId", "TargetType"],
  }),
  "CE::AnomalySubscription": where("threshold_expression=!"),
  "CE::CostCategory": byHand("its rules are JSON text, and the provider takes them as blocks"),
  "Budgets::Budget": where(`~Budget limit_amount=Budget.BudgetLimit.Amount limit_unit=Budget.BudgetLimit.Unit
    cost_filter=Budget.CostFilters[*] cost_filter.name=Key cost_filter.values=Value Ref>name
    notification=NotificationsWithSubscribers~Notification
    ${inside(
      "notification",
      `threshold_type=Notification.ThresholdType?PERCENTAGE
      subscriber_email_addresses=Subscribers[?SubscriptionType=EMAIL].Address
      subscriber_sns_topic_arns=Subscribers[?SubscriptionType=SNS].Address`,
    )}`),
  "Budgets::BudgetsAction": where("subscriber.subscription_type=Type"),
  "Chatbot::MicrosoftTeamsChannelConfiguration": where(
    `${chat} tenant_id=TeamsTenantId channel_id=TeamsChannelId channel_name=TeamsChannelName`,
  ),
  "Chatbot::SlackChannelConfiguration": where(`${chat} slack_team_id=SlackWorkspaceId`),
  "CloudWatch::InsightRule": where("rule_definition=RuleBody"),
  "DevOpsGuru::ResourceCollection": byHand(
    "the provider needs the kind of collection, which the template only implies",
  ),
  "FIS::ExperimentTemplate": where(`action=Actions[*]~Value action.name=Key target=Targets[*]~Value target.name=Key
    action.parameter=Value.Parameters[*] action.target=Value.Targets[*] target.resource_tag=Value.ResourceTags[*]`),
  "Logs::Delivery": where(
    "s3_delivery_configuration=. s3_delivery_configuration.suffix_path=S3SuffixPath s3_delivery_configuration.enable_hive_compatible_path=S3EnableHiveCompatiblePath",
  ),
  "Logs::DeliveryDestination": where("delivery_destination_configuration=.~."),
  "Logs::LogAnomalyDetector": where("enabled=?true"),
  "Logs::Destination": {
    others: [
      part("aws_cloudwatch_log_destination_policy", "policy", "destination_name=@Ref access_policy=DestinationPolicy", {
        when: "DestinationPolicy",
      }),
    ],
  },
  "DevOpsGuru::LogAnomalyDetectionIntegration": byHand("it is one part of an aws_devopsguru_service_integration"),
  "ResourceExplorer2::DefaultViewAssociation": byHand("it is the default_view argument of the view"),
  "Logs::LogStream": where("Ref>name", { type: "aws_cloudwatch_log_stream" }),
  "Logs::QueryDefinition": where("Ref>query_definition_id"),
  "Logs::Transformer": where("log_group_arn=LogGroupIdentifier[@PlainArn]|LogGroupIdentifier"),
  "SSM::Association": where(`parameters=Parameters:joined output_location=OutputLocation.S3Location
    ${inside("output_location", "s3_bucket_name=OutputS3BucketName s3_key_prefix=OutputS3KeyPrefix s3_region=OutputS3Region")}`),
  "SSM::Document": where("attachments_source=Attachments document_type=DocumentType?Command", {
    // The provider always makes a new version and sets it as the default.
    implied: ["UpdateMethod"],
    // A document that the template writes as a map is sent as JSON, which is YAML too.
    arguments: { name: named("Name", { maxLength: 128, reserved: ["aws", "amazon", "amzn"] }) },
  }),
  "SSM::MaintenanceWindowTask": where(
    inside(
      "task_invocation_parameters",
      `automation_parameters=MaintenanceWindowAutomationParameters
    lambda_parameters=MaintenanceWindowLambdaParameters lambda_parameters.payload=! run_command_parameters=MaintenanceWindowRunCommandParameters
    step_functions_parameters=MaintenanceWindowStepFunctionsParameters
    ${["automation", "run_command"].map((kind) => inside(`${kind}_parameters`, "parameter=Parameters[*] parameter.name=Key parameter.values=Value")).join("")}`,
    ),
  ),
  "SSM::PatchBaseline": where(
    "approval_rule=ApprovalRules.PatchRules approval_rule.patch_filter=PatchFilterGroup.PatchFilters global_filter=GlobalFilters.PatchFilters",
    {
      others: [part("aws_ssm_patch_group", "group", "baseline_id=@Ref patch_group=.", { from: "PatchGroups" })],
    },
  ),
  "SSM::ResourceDataSync": where("s3_destination.region=BucketRegion s3_destination.prefix=BucketPrefix"),
  "SSMContacts::ContactChannel": where("delivery_address=. delivery_address.simple_address=ChannelAddress"),
  "Synthetics::Canary": where(
    "~Code s3_version=Code.S3ObjectVersion start_canary=StartCanaryAfterCreation delete_lambda=DeleteLambdaResourcesOnCanaryDeletion",
  ),
  "XRay::SamplingRule": where("~SamplingRule version=SamplingRule.Version?1 Ref>arn"),
};
