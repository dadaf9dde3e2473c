import { byHand, flag, inside, part, where, type Overrides, type RuleOverride } from "../override";

const actions = {
  cloudwatch_alarm: "CloudwatchAlarm",
  cloudwatch_logs: "CloudwatchLogs",
  cloudwatch_metric: "CloudwatchMetric",
  dynamodb: "DynamoDB",
  dynamodbv2: "DynamoDBv2",
  elasticsearch: "Elasticsearch",
  firehose: "Firehose",
  http: "Http",
  iot_analytics: "IotAnalytics",
  iot_events: "IotEvents",
  kafka: "Kafka",
  kinesis: "Kinesis",
  lambda: "Lambda",
  republish: "Republish",
  s3: "S3",
  sns: "Sns",
  sqs: "Sqs",
  step_functions: "StepFunctions",
  timestream: "Timestream",
};

/** The provider has a block for each kind of a rule's actions. */
function actionsFrom(prefix: string): string {
  const blocks = Object.entries(actions).map(([name, property]) => `${name}=${prefix}${property}`);
  return `${blocks.join(" ")} sqs.use_base64=UseBase64?false`;
}

const active = flag("Status", "ACTIVE", "INACTIVE");

const receiptActions = {
  add_header_action: "AddHeaderAction",
  bounce_action: "BounceAction",
  lambda_action: "LambdaAction",
  s3_action: "S3Action",
  sns_action: "SNSAction",
  stop_action: "StopAction",
  workmail_action: "WorkmailAction",
};

/** The provider groups a rule's actions by kind, and each has its position in the template's one list. */
function receiptAction([block, kind]: [string, string]): [string, RuleOverride][] {
  return [
    [block, { from: "Rule.Actions[.]", alsoIn: [`Value.${kind}`] }],
    [`${block}.position`, { from: "Key", when: `Value.${kind}` }],
  ];
}

export const messaging: Overrides = {
  "AmazonMQ::ConfigurationAssociation": byHand("it is the configuration block of the broker"),
  "PinpointEmail::ConfigurationSet": where("configuration_set_name=Name", { type: "aws_sesv2_configuration_set" }),
  "PinpointEmail::ConfigurationSetEventDestination": { type: "aws_sesv2_configuration_set_event_destination" },
  "PinpointEmail::DedicatedIpPool": { type: "aws_sesv2_dedicated_ip_pool" },
  "PinpointEmail::Identity": where("email_identity=Name", { type: "aws_sesv2_email_identity" }),
  "AppSync::DataSource": where(`lambda_config.function_arn=LambdaFunctionArn Ref>arn Name>name
    dynamodb_config.region=AwsRegion elasticsearch_config.region=AwsRegion opensearchservice_config.region=AwsRegion
    relational_database_config.source_type=RelationalDatabaseSourceType
    relational_database_config.http_endpoint_config=RdsHttpEndpointConfig
    relational_database_config.http_endpoint_config.region=AwsRegion`),
  "AppSync::Api": { attributes: { "Dns.Http": 'dns.lookup("HTTP")', "Dns.Realtime": 'dns.lookup("REALTIME")' } },
  "AppSync::ApiKey": where("expires=! ApiKey>key:secret Ref>!"),
  "AppSync::FunctionConfiguration": where("data_source=DataSourceName Ref>arn"),
  "AppSync::GraphQLApi": where(
    "schema=GraphQLSchemaSetting.Definition ApiId>id Ref>arn GraphQLEndpointArn>arn:graphqlEndpointArn",
    {
      settings: [{ of: ["AWS::AppSync::GraphQLSchema", "ApiId"], properties: ["Definition"] }],
      attributes: { GraphQLUrl: 'uris.lookup("GRAPHQL")', RealtimeUrl: 'uris.lookup("REALTIME")' },
    },
  ),
  "AppSync::GraphQLSchema": {
    onlyOthers: true,
    settingOf: { property: "ApiId", attributes: {} },
    implied: ["Definition"],
  },
  "AppSync::Resolver":
    where(`type=TypeName field=FieldName data_source=DataSourceName request_template=RequestMappingTemplate
    response_template=ResponseMappingTemplate Ref>arn`),
  "IoT::BillingGroup": where("properties=BillingGroupProperties properties.description=BillingGroupDescription"),
  "IoT::CACertificate": {
    arguments: { active, allow_auto_registration: flag("AutoRegistrationStatus", "ENABLE", "DISABLE", false) },
  },
  "IoT::Certificate": where("ca_pem=CACertificatePem csr=CertificateSigningRequest", { arguments: { active } }),
  "IoT::Logging": { type: "aws_iot_logging_options", implied: ["AccountId"] },
  "IoT::Policy": where("policy=PolicyDocument Ref>name"),
  "IoT::PolicyPrincipalAttachment": where("policy=PolicyName target=Principal Ref>!", {
    type: "aws_iot_policy_attachment",
  }),
  "IoT::RoleAlias": where("alias=RoleAlias* credential_duration=CredentialDurationSeconds"),
  "IoT::Thing": where("attributes=AttributePayload.Attributes Ref>name Id>!"),
  "IoT::ThingPrincipalAttachment": where("thing=ThingName"),
  "IoT::ThingType": where("deprecated=DeprecateThingType"),
  "IoT::TopicRule": where(
    `~TopicRulePayload sql_version=TopicRulePayload.AwsIotSqlVersion?2015-10-08 ${actionsFrom("TopicRulePayload.Actions.")}
    error_action=TopicRulePayload.ErrorAction ${inside("error_action", actionsFrom(""))}`,
    {
      arguments: {
        name: { from: "RuleName", as: "name", naming: { maxLength: 128, separator: "_" } },
        enabled: flag("TopicRulePayload.RuleDisabled", "false", "true", true),
      },
    },
  ),
  "IoT::TopicRuleDestination": where("vpc_configuration=VpcProperties"),
  "SES::ConfigurationSet": { type: "aws_sesv2_configuration_set" },
  "SES::ConfigurationSetEventDestination": where(
    "event_destination_name=EventDestination.Name* event_destination.enabled=Enabled",
  ),
  "SES::EmailIdentity": where("~ConfigurationSetAttributes Ref>email_identity", {
    type: "aws_sesv2_email_identity",
    others: [
      part("aws_sesv2_email_identity_mail_from_attributes", "mail_from", "email_identity=@Ref", {
        from: "MailFromAttributes",
      }),
      part("aws_sesv2_email_identity_feedback_attributes", "feedback", "email_identity=@Ref", {
        from: "FeedbackAttributes",
      }),
    ],
  }),
  "SES::ReceiptFilter": where("~Filter.IpFilter name=Filter.Name*"),
  "SES::ReceiptRule": where("~Rule name=Rule.Name* Ref>name", {
    arguments: Object.fromEntries(Object.entries(receiptActions).flatMap(receiptAction)),
  }),
  "SES::Template": where(
    "name=Template.TemplateName* html=Template.HtmlPart text=Template.TextPart subject=Template.SubjectPart",
  ),
  "SES::VdmAttributes": where("vdm_enabled=?ENABLED"),
  "SMSVOICE::PhoneNumber": where(
    "message_type=?TRANSACTIONAL two_way_channel_enabled=TwoWay.Enabled two_way_channel_arn=TwoWay.ChannelArn two_way_channel_role=TwoWay.ChannelRole",
  ),
};
