import {
  DescribeTimeToLiveCommand,
  DynamoDBClient,
  ListTagsOfResourceCommand,
  paginateListTables,
  type GlobalSecondaryIndexDescription,
  type KeySchemaElement,
  type KeyType,
  type OnDemandThroughput,
  type TableDescription,
  type WarmThroughput,
} from "@aws-sdk/client-dynamodb";
import type { DynamodbTableConfig } from "@cdktf/provider-aws/lib/dynamodb-table";
import {
  beingDeleted,
  defineGenerator,
  later,
  leftToOthers,
  listAll,
  listByToken,
  MOVED_BY_SCALING,
  tagMap,
  unsupported,
  waive,
  type BlockOf,
  type Draft,
} from "../kit";
import { anyKey } from "../kms/links";
import { customerKey } from "../rds/customer-key";
import { tableMembers } from "./members";
import { describeRecovery, describeTable } from "./reads";
import { readReplicas, replicaOwner } from "./replicas";
import { scaledDimensions } from "./scaling";

type TableDraft = Draft<DynamodbTableConfig, "aws_dynamodb_table">;

/** The warm throughput that every on-demand table starts with, and the least that the provider accepts. */
const STOCK_WARM_READS = 12_000;
const STOCK_WARM_WRITES = 4_000;

const scaledOn = scaledDimensions("dynamodb");
const seedData = waive("it only names the data that a new table starts with");

export const table = defineGenerator({
  type: "aws_dynamodb_table",
  service: "dynamodb",
  permissions: [
    "application-autoscaling:DescribeScalableTargets",
    "dynamodb:DescribeContinuousBackups",
    "dynamodb:DescribeTable",
    "dynamodb:DescribeTimeToLive",
    "dynamodb:ListTables",
    "dynamodb:ListTagsOfResource",
    "kms:ListAliases",
  ],
  list: (aws) => listAll(aws.client(DynamoDBClient), paginateListTables, { Limit: 100 }, (page) => page.TableNames),
  importId: (name) => name,
  async owner(name, aws) {
    const table = await describeTable(aws, name);
    if (table.TableStatus === "DELETING") return beingDeleted("its state is deleted");
    // Provider 6.46.0 has `key_schema` for such a key, but fails to plan the table once it has imported it.
    if (table.GlobalSecondaryIndexes?.some(hasCompositeKey)) {
      return unsupported("the provider cannot describe an index whose key has several attributes");
    }
    return table.Replicas?.length ? replicaOwner(aws, name, table) : undefined;
  },
  async read(name, aws) {
    const dynamodb = aws.client(DynamoDBClient);
    const table = await describeTable(aws, name);
    const [{ TimeToLiveDescription: ttl }, recovery, tags, keyArn, replicas, scaled] = await Promise.all([
      dynamodb.send(new DescribeTimeToLiveCommand({ TableName: name })),
      describeRecovery(aws, name),
      listByToken(
        (NextToken) => dynamodb.send(new ListTagsOfResourceCommand({ ResourceArn: table.TableArn, NextToken })),
        (page) => page.Tags,
        (page) => page.NextToken,
      ),
      customerKey(aws, table.SSEDescription?.KMSMasterKeyArn),
      readReplicas(aws, name, table),
      isOnDemand(table) ? undefined : scaledOn(aws, `table/${name}`),
    ]);
    return { table, ttl, recovery, tags, keyArn, replicas, scaled };
  },
  identify: ({ table }) => ({
    exposes: {
      name: table.TableName,
      arn: table.TableArn,
      stream_arn: table.StreamSpecification?.StreamEnabled ? table.LatestStreamArn : undefined,
    },
  }),
  config: ({ table, ttl, recovery, tags, keyArn, replicas }): TableDraft => ({
    name: table.TableName,
    billingMode: table.BillingModeSummary?.BillingMode,
    hashKey: keyName(table.KeySchema, "HASH"),
    rangeKey: keyName(table.KeySchema, "RANGE"),
    ...throughput(table, table),
    warmThroughput: raisedWarmThroughput(table.WarmThroughput),
    tableClass: table.TableClassSummary?.TableClass,
    deletionProtectionEnabled: table.DeletionProtectionEnabled || undefined,
    streamEnabled: table.StreamSpecification?.StreamEnabled || undefined,
    streamViewType: table.StreamSpecification?.StreamEnabled ? table.StreamSpecification.StreamViewType : undefined,
    attribute: table.AttributeDefinitions?.map((field) => ({ name: field.AttributeName, type: field.AttributeType })),
    globalSecondaryIndex: table.GlobalSecondaryIndexes?.map((index) => ({
      name: index.IndexName,
      hashKey: keyName(index.KeySchema, "HASH"),
      rangeKey: keyName(index.KeySchema, "RANGE"),
      ...later({ keySchema: waive("hashKey and rangeKey say the same") }),
      projectionType: index.Projection?.ProjectionType,
      nonKeyAttributes: index.Projection?.NonKeyAttributes,
      ...throughput(index, table),
      warmThroughput: waive("DynamoDB raises it with traffic, and the provider deletes the index to lower it"),
    })),
    localSecondaryIndex: table.LocalSecondaryIndexes?.map((index) => ({
      name: index.IndexName,
      rangeKey: keyName(index.KeySchema, "RANGE"),
      projectionType: index.Projection?.ProjectionType,
      nonKeyAttributes: index.Projection?.NonKeyAttributes,
    })),
    ttl: ttl?.TimeToLiveStatus === "ENABLED" ? { attributeName: ttl.AttributeName, enabled: true } : undefined,
    pointInTimeRecovery: recovery && {
      enabled: true,
      recoveryPeriodInDays: recovery.RecoveryPeriodInDays === 35 ? undefined : recovery.RecoveryPeriodInDays,
    },
    serverSideEncryption: table.SSEDescription?.Status === "ENABLED" ? { enabled: true, kmsKeyArn: keyArn } : undefined,
    replica: replicas.map((replica) => ({
      regionName: replica.region,
      consistencyMode: table.MultiRegionConsistency,
      kmsKeyArn: replica.keyArn,
      pointInTimeRecovery: replica.recovers || undefined,
      deletionProtectionEnabled: replica.deletionProtection || undefined,
      propagateTags: waive("it is a switch of Terraform's own"),
    })),
    globalTableWitness: { regionName: table.GlobalTableWitnesses?.[0]?.RegionName },
    importTable: seedData,
    ...later({ restoreBackupArn: seedData }),
    restoreDateTime: seedData,
    restoreSourceName: seedData,
    restoreSourceTableArn: seedData,
    restoreToLatestTime: seedData,
    tags: tagMap(tags),
  }),
  links: { "serverSideEncryption.kmsKeyArn": anyKey },
  ignore: ({ table, scaled }) => ({
    read_capacity: scaled?.has("dynamodb:table:ReadCapacityUnits") ? MOVED_BY_SCALING : undefined,
    write_capacity: scaled?.has("dynamodb:table:WriteCapacityUnits") ? MOVED_BY_SCALING : undefined,
    warm_throughput: raisedWarmThroughput(table.WarmThroughput) && leftToOthers("DynamoDB raises it with traffic"),
    ...tableMembers,
  }),
  named: { attribute: "name", key: /(^|_)(table|dynamodb)$/, prefix: /^table\/$/, isSetting: true },
  lookup: { kind: "table", by: { name: "{name}" }, gives: ["name", "arn", "stream_arn"] },
  holdsData: true,
  notes: ({ table }) => [
    table.GlobalTableVersion === "2017.11.29" &&
      "It belongs to a legacy global table. Each region's table is imported alone, without the replication.",
    !!table.VectorIndexes?.length && "The provider cannot describe its vector indexes, so the code leaves them out.",
  ],
  arn: { kind: "dynamodb:table", id: "{rest}" },
  terraformer: "dynamodb",
  cloudFormation: ["AWS::DynamoDB::GlobalTable", "AWS::DynamoDB::Table"],
  moves: { warm_throughput: MOVED_BY_SCALING, ...tableMembers },
});

function isOnDemand(table: TableDescription): boolean {
  return table.BillingModeSummary?.BillingMode === "PAY_PER_REQUEST";
}

function keyName(schema: KeySchemaElement[] | undefined, type: KeyType): string | undefined {
  return schema?.find((key) => key.KeyType === type)?.AttributeName;
}

function hasCompositeKey({ KeySchema = [] }: GlobalSecondaryIndexDescription): boolean {
  return new Set(KeySchema.map((key) => key.KeyType)).size < KeySchema.length;
}

function throughput(
  source: TableDescription | GlobalSecondaryIndexDescription,
  table: TableDescription,
): Pick<TableDraft, "readCapacity" | "writeCapacity" | "onDemandThroughput"> {
  const provisioned = isOnDemand(table) ? undefined : source.ProvisionedThroughput;
  return {
    readCapacity: provisioned?.ReadCapacityUnits,
    writeCapacity: provisioned?.WriteCapacityUnits,
    onDemandThroughput: isOnDemand(table) ? onDemandLimits(source.OnDemandThroughput) : undefined,
  };
}

function onDemandLimits(limits: OnDemandThroughput | undefined): TableDraft["onDemandThroughput"] {
  return { maxReadRequestUnits: limits?.MaxReadRequestUnits, maxWriteRequestUnits: limits?.MaxWriteRequestUnits };
}

function raisedWarmThroughput({ ReadUnitsPerSecond: reads = 0, WriteUnitsPerSecond: writes = 0 }: WarmThroughput = {}):
  BlockOf<TableDraft["warmThroughput"]> | undefined {
  if (reads <= STOCK_WARM_READS && writes <= STOCK_WARM_WRITES) return undefined;
  return {
    readUnitsPerSecond: reads < STOCK_WARM_READS ? undefined : reads,
    writeUnitsPerSecond: writes < STOCK_WARM_WRITES ? undefined : writes,
  };
}
