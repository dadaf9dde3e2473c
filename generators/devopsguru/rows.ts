import { awsDefault, defineListed, type Condition } from "../kit";

const devOpsGuru = { service: "devopsguru", api: "devops-guru", noneOn: ["ResourceNotFoundException"] };

export const notificationChannel = defineListed({
  type: "aws_devopsguru_notification_channel",
  ...devOpsGuru,
  operation: "ListNotificationChannels",
  items: "Channels",
  id: "{Id}",
  name: "{Config.Sns.TopicArn|last}",
});

export const resourceCollection = defineListed({
  type: "aws_devopsguru_resource_collection",
  ...devOpsGuru,
  operation: "GetResourceCollection",
  input: [{ ResourceCollectionType: "AWS_CLOUD_FORMATION" }, { ResourceCollectionType: "AWS_TAGS" }],
  items: "ResourceCollection",
  id: "{input.ResourceCollectionType}",
  name: "{input.ResourceCollectionType|lower}",
  exists: {
    any: [
      {
        all: [
          { field: "input.ResourceCollectionType", equals: "AWS_CLOUD_FORMATION" },
          { present: "CloudFormation.StackNames" },
        ],
      },
      { all: [{ field: "input.ResourceCollectionType", equals: "AWS_TAGS" }, { present: "Tags" }] },
    ],
  },
});

export const eventSources = defineListed({
  type: "aws_devopsguru_event_sources_config",
  ...devOpsGuru,
  operation: "DescribeEventSourcesConfig",
  items: "EventSources",
  id: "{region}",
  name: "event sources",
  rules: [
    { when: { not: { field: "AmazonCodeGuruProfiler.Status", equals: "ENABLED" } }, verdict: awsDefault("it is off") },
  ],
});

const isIntegrated: Condition = {
  any: [
    { field: "OpsCenter.OptInStatus", equals: "ENABLED" },
    { field: "LogsAnomalyDetection.OptInStatus", equals: "ENABLED" },
    { field: "KMSServerSideEncryption.Type", equals: "CUSTOMER_MANAGED_KEY" },
  ],
};

export const serviceIntegration = defineListed({
  type: "aws_devopsguru_service_integration",
  ...devOpsGuru,
  operation: "DescribeServiceIntegration",
  items: "ServiceIntegration",
  id: "{region}",
  name: "integration",
  rules: [{ when: { not: isIntegrated }, verdict: awsDefault("every integration is off") }],
});
