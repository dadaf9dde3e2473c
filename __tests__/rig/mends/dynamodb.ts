import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { type Call, child, defineMends, edit, list, type Tree } from "../mend";

const key = (call: Call) => `${call.region}/${call.params.TableName}`;
const regionsOf = (call: Call) => call.state<string[]>("dynamodb regions").get(String(call.params.TableName)) ?? [];

function restoreThroughput(described: Tree, input: Tree | undefined, isOnDemand: boolean) {
  described.OnDemandThroughput = input?.OnDemandThroughput;
  const stock = isOnDemand ? { ReadUnitsPerSecond: 12000, WriteUnitsPerSecond: 4000 } : undefined;
  described.WarmThroughput = input?.WarmThroughput ?? stock;
  if (isOnDemand) described.ProvisionedThroughput = { ReadCapacityUnits: 0, WriteCapacityUnits: 0 };
}

export default defineMends("dynamodb", {
  CreateTable: edit((_body, call) => call.state("dynamodb tables").set(key(call), call.params)),
  // moto has no replicas: each becomes a table of its own, and all of them list each other.
  async UpdateTable(call) {
    if (!call.params.ReplicaUpdates) return;
    const name = String(call.params.TableName);
    const { Table } = await call.motoClient(DynamoDB).describeTable({ TableName: name });
    const { KeySchema, AttributeDefinitions, StreamSpecification } = Table!;
    const added = list(call.input, "ReplicaUpdates").map((update) => String(child(update, "Create").RegionName));
    for (const region of added) {
      const table = { TableName: name, KeySchema, AttributeDefinitions, StreamSpecification };
      await call.motoClient(DynamoDB, region).createTable({ ...table, BillingMode: "PAY_PER_REQUEST" });
    }
    call.state<string[]>("dynamodb regions").set(name, [...new Set([call.region, ...regionsOf(call), ...added])]);
    return call.answer({ TableDescription: { TableName: name } });
  },
  DescribeTable: edit((body, call) => {
    const table = child(body, "Table");
    const input = call.state("dynamodb tables").get(key(call)) ?? {};
    const isOnDemand = child(table, "BillingModeSummary").BillingMode === "PAY_PER_REQUEST";
    restoreThroughput(table, input, isOnDemand);
    for (const index of list(table, "GlobalSecondaryIndexes")) {
      const asked = list(input, "GlobalSecondaryIndexes").find(({ IndexName }) => IndexName === index.IndexName);
      restoreThroughput(index, asked, isOnDemand);
    }
    if (input.TableClass) table.TableClassSummary = { TableClass: input.TableClass };
    if (!regionsOf(call).includes(call.region)) return;
    table.GlobalTableVersion = "2019.11.21";
    table.Replicas = regionsOf(call)
      .filter((region) => region !== call.region)
      .map((RegionName) => ({ RegionName, ReplicaStatus: "ACTIVE" }));
  }),
  UpdateContinuousBackups: edit((_body, call) =>
    call.state("dynamodb recovery").set(key(call), child(call.input, "PointInTimeRecoverySpecification")),
  ),
  DescribeContinuousBackups: edit((body, call) => {
    const recovery = child(body, "ContinuousBackupsDescription", "PointInTimeRecoveryDescription");
    if (recovery.PointInTimeRecoveryStatus !== "ENABLED") return;
    recovery.RecoveryPeriodInDays = call.state("dynamodb recovery").get(key(call))?.RecoveryPeriodInDays ?? 35;
  }),
});
