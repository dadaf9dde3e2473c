import {
  GetEventSourceMappingCommand,
  LambdaClient,
  ListTagsCommand,
  paginateListEventSourceMappings,
  type SelfManagedKafkaEventSourceConfig,
} from "@aws-sdk/client-lambda";
import type { LambdaEventSourceMappingConfig } from "@cdktf/provider-aws/lib/lambda-event-source-mapping";
import {
  arn,
  beingDeleted,
  checked,
  defineGenerator,
  exactJson,
  guards,
  joinId,
  keep,
  later,
  listAll,
  need,
  type BlockOf,
  type Draft,
} from "../kit";
import { DESTINATIONS } from "./arns";
import { failIfWithheld } from "./withheld";

type MappingDraft = Draft<LambdaEventSourceMappingConfig, "aws_lambda_event_source_mapping">;

/** How Lambda says that a retry count or a record's age has no limit, which is its default. */
const UNLIMITED = -1;

/** Listed by account: a listing by function leaves out the mappings to its aliases. */
export const eventSourceMapping = defineGenerator({
  type: "aws_lambda_event_source_mapping",
  service: "lambda",
  permissions: ["lambda:ListEventSourceMappings", "lambda:GetEventSourceMapping", "lambda:ListTags"],
  list: (aws) =>
    listAll(
      aws.client(LambdaClient),
      paginateListEventSourceMappings,
      { MaxItems: 100 },
      (page) => page.EventSourceMappings,
    ),
  importId: ({ UUID }) => UUID,
  owner: ({ State }) => (State === "Deleting" ? beingDeleted("its state is deleting") : undefined),
  async read(listed, aws) {
    const lambda = aws.client(LambdaClient);
    const UUID = need(listed.UUID, "UUID");
    const [mapping, { Tags }] = await Promise.all([
      // The listing leaves out filters that are encrypted.
      listed.KMSKeyArn ? lambda.send(new GetEventSourceMappingCommand({ UUID })) : listed,
      lambda.send(new ListTagsCommand({ Resource: arn(aws, "lambda", `event-source-mapping:${UUID}`) })),
    ]);
    failIfWithheld("filters", mapping.FilterCriteriaError);
    return { ...mapping, Tags };
  },
  identify: ({ FunctionArn, EventSourceArn, Topics, Tags }) => ({
    name: Tags?.Name ?? joinId("-to-", Topics?.[0] ?? sourceName(EventSourceArn), FunctionArn?.split(":")[6]),
  }),
  config(mapping): MappingDraft {
    const onFailure = mapping.DestinationConfig?.OnFailure?.Destination;
    const brokers = mapping.SelfManagedEventSource?.Endpoints?.KAFKA_BOOTSTRAP_SERVERS;
    const documentDb = mapping.DocumentDBEventSourceConfig;
    return {
      functionName: mapping.FunctionArn,
      eventSourceArn: mapping.EventSourceArn,
      selfManagedEventSource: brokers && { endpoints: { KAFKA_BOOTSTRAP_SERVERS: brokers.join(",") } },
      enabled: mapping.State !== "Disabled" && mapping.State !== "Disabling",
      topics: mapping.Topics,
      queues: mapping.Queues,
      startingPosition: checked(mapping.StartingPosition),
      startingPositionTimestamp: mapping.StartingPositionTimestamp?.toISOString().replace(/\.\d+Z$/, "Z"),
      batchSize: mapping.BatchSize,
      maximumBatchingWindowInSeconds: mapping.MaximumBatchingWindowInSeconds,
      tumblingWindowInSeconds: mapping.TumblingWindowInSeconds,
      parallelizationFactor: mapping.ParallelizationFactor === 1 ? undefined : mapping.ParallelizationFactor,
      bisectBatchOnFunctionError: mapping.BisectBatchOnFunctionError,
      maximumRecordAgeInSeconds:
        mapping.MaximumRecordAgeInSeconds === UNLIMITED ? undefined : mapping.MaximumRecordAgeInSeconds,
      maximumRetryAttempts: mapping.MaximumRetryAttempts === UNLIMITED ? undefined : keep(mapping.MaximumRetryAttempts),
      functionResponseTypes: mapping.FunctionResponseTypes?.map(checked),
      // A setting that was cleared stays behind empty, and the provider reads it as a block.
      filterCriteria: keep(
        mapping.FilterCriteria && {
          filter: mapping.FilterCriteria.Filters?.map(({ Pattern }) => ({ pattern: exactJson(Pattern) })),
        },
      ),
      kmsKeyArn: mapping.KMSKeyArn,
      destinationConfig: onFailure ? { onFailure: { destinationArn: onFailure } } : undefined,
      scalingConfig: keep(mapping.ScalingConfig && { maximumConcurrency: mapping.ScalingConfig.MaximumConcurrency }),
      provisionedPollerConfig: {
        minimumPollers: mapping.ProvisionedPollerConfig?.MinimumPollers,
        maximumPollers: mapping.ProvisionedPollerConfig?.MaximumPollers,
        ...later({ pollerGroupName: mapping.ProvisionedPollerConfig?.PollerGroupName }),
      },
      metricsConfig: mapping.MetricsConfig?.Metrics?.length
        ? { metrics: mapping.MetricsConfig.Metrics.map(checked) }
        : undefined,
      sourceAccessConfiguration: mapping.SourceAccessConfigurations?.map(({ Type, URI }) => ({
        type: checked(Type),
        uri: URI,
      })),
      amazonManagedKafkaEventSourceConfig: kafka(mapping.AmazonManagedKafkaEventSourceConfig),
      selfManagedKafkaEventSourceConfig: kafka(mapping.SelfManagedKafkaEventSourceConfig),
      documentDbEventSourceConfig: documentDb && {
        databaseName: documentDb.DatabaseName,
        collectionName: documentDb.CollectionName,
        fullDocument: checked(documentDb.FullDocument),
      },
      tags: mapping.Tags,
    };
  },
  links: {
    functionName: ["aws_lambda_alias", "aws_lambda_function"],
    eventSourceArn: ["aws_sqs_queue", "aws_kinesis_stream", "aws_dynamodb_table", "aws_msk_cluster", "aws_mq_broker"],
    kmsKeyArn: "aws_kms_key",
    "destinationConfig.onFailure.destinationArn": DESTINATIONS,
    "sourceAccessConfiguration.uri": "aws_secretsmanager_secret",
    "amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfig.uri": "aws_secretsmanager_secret",
    "selfManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfig.uri": "aws_secretsmanager_secret",
  },
  ignore: ({ MetricsConfig, ProvisionedPollerConfig }, has) => ({
    provisioned_poller_config:
      ProvisionedPollerConfig?.PollerGroupName && !has("provisioned_poller_config.poller_group_name")
        ? guards("its poller group")
        : undefined,
    metrics_config:
      MetricsConfig && !MetricsConfig.Metrics?.length
        ? "AWS holds an empty list of metrics, which the provider reads but does not accept."
        : undefined,
  }),
  crashesWithout: ["FilterCriteria.Filters.Pattern"],
  terraformer: "lambda",
  cloudFormation: "AWS::Lambda::EventSourceMapping",
});

/** A queue's ARN ends in its name; a stream's, a table's or a broker's has the name after the kind. */
function sourceName(sourceArn: string | undefined): string | undefined {
  const [first, second] = sourceArn?.split(/[:/]/).slice(5) ?? [];
  return second ?? first;
}

function kafka(
  live: SelfManagedKafkaEventSourceConfig | undefined,
): BlockOf<MappingDraft["selfManagedKafkaEventSourceConfig"]> {
  const registry = live?.SchemaRegistryConfig;
  return {
    consumerGroupId: live?.ConsumerGroupId,
    schemaRegistryConfig: registry && {
      schemaRegistryUri: registry.SchemaRegistryURI,
      eventRecordFormat: checked(registry.EventRecordFormat),
      accessConfig: registry.AccessConfigs?.map(({ Type, URI }) => ({ type: checked(Type), uri: URI })),
      schemaValidationConfig: registry.SchemaValidationConfigs?.map(({ Attribute }) => ({
        attribute: checked(Attribute),
      })),
    },
  };
}
