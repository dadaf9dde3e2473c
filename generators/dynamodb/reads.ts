import {
  DescribeContinuousBackupsCommand,
  DescribeTableCommand,
  DynamoDBClient,
  type PointInTimeRecoveryDescription,
  type TableDescription,
} from "@aws-sdk/client-dynamodb";
import { need, whereOffered, type Aws } from "../kit";

/** Calls that are made for a table and again for each of its replicas. */

export async function describeTable(aws: Aws, name: string, region?: string): Promise<TableDescription> {
  const { Table } = await aws.client(DynamoDBClient, region).send(new DescribeTableCommand({ TableName: name }));
  return need(Table, "Table");
}

/** The point-in-time recovery settings, if recovery is on. */
export async function describeRecovery(
  aws: Aws,
  name: string,
  region?: string,
): Promise<PointInTimeRecoveryDescription | undefined> {
  const reply = await whereOffered(
    aws.client(DynamoDBClient, region).send(new DescribeContinuousBackupsCommand({ TableName: name })),
  );
  const recovery = reply?.ContinuousBackupsDescription?.PointInTimeRecoveryDescription;
  return recovery?.PointInTimeRecoveryStatus === "ENABLED" ? recovery : undefined;
}
