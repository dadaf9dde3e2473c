import { child, defineMends, edit, list } from "../mend";

// In the DynamoDB API Reference, TableWarmThroughputDescription and its twin for an index have a Status. The provider
// waits for it when it creates a table. This file sorts before dynamodb.ts, so it sees what that one has put in.
export default defineMends("dynamodb", {
  DescribeTable: edit((body) => {
    const table = child(body, "Table");
    for (const described of [table, ...list(table, "GlobalSecondaryIndexes")]) {
      described.WarmThroughput &&= { Status: "ACTIVE", ...child(described, "WarmThroughput") };
    }
  }),
});
