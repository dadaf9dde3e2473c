import { defineListed, defineUnlisted } from "../kit";
import { table } from "./table";

const dynamodb = { service: "dynamodb", api: "dynamodb" };

// A table and its stream can each have a policy.
export const resourcePolicy = defineListed({
  type: "aws_dynamodb_resource_policy",
  ...dynamodb,
  parents: [table],
  parentFields: ["table.TableName"],
  operation: "DescribeTable",
  input: { TableName: "{parent.table.TableName}" },
  items: ["Table.TableArn", "Table.LatestStreamArn"],
  detail: { operation: "GetResourcePolicy", input: { ResourceArn: "{item}" }, noneOn: ["PolicyNotFoundException"] },
  exists: { present: "detail.Policy" },
  id: "{item}",
});

export const contributorInsights = defineListed({
  type: "aws_dynamodb_contributor_insights",
  ...dynamodb,
  parents: [table],
  parentFields: ["table.TableName"],
  operation: "ListContributorInsights",
  input: { TableName: "{parent.table.TableName}" },
  items: "ContributorInsightsSummaries",
  exists: { field: "ContributorInsightsStatus", equals: ["ENABLED", "ENABLING"] },
  id: "name:{TableName}/index:{IndexName|or}/{account}",
  suffix: "{IndexName}",
});

export const streamingDestination = defineListed({
  type: "aws_dynamodb_kinesis_streaming_destination",
  ...dynamodb,
  parents: [table],
  parentFields: ["table.TableName"],
  operation: "DescribeKinesisStreamingDestination",
  input: { TableName: "{parent.table.TableName}" },
  items: "KinesisDataStreamDestinations",
  exists: { field: "DestinationStatus", equals: ["ACTIVE", "ENABLING", "UPDATING"] },
  id: "{parent.table.TableName},{StreamArn}",
});

export const unlisted = defineUnlisted({
  aws_dynamodb_global_table:
    "Each of its tables is imported as an aws_dynamodb_table. It is the legacy form of replication, from 2017.",
  aws_dynamodb_table_export: "An export is a job that runs once, not infrastructure.",
  aws_dynamodb_table_replica: "The replica blocks of aws_dynamodb_table hold it.",
  aws_dynamodb_tag: "The tags argument of aws_dynamodb_table holds it.",
});
