import { editEveryReply, type Tree } from "../mend";

function rewrite(node: Tree, field: RegExp, format: (time: Date) => unknown): void {
  for (const [key, value] of Object.entries(node ?? {})) {
    if (typeof value === "object") rewrite(value, field, format);
    else if (typeof value === "string" && field.test(key)) node[key] = format(new Date(value));
  }
}

const timeField =
  /^(createdAt|updatedAt|CreatedAt|LastUpdatedAt|DateImported|InstanceCreateTime|FreeUntil)$|(Timestamp|Date)$/;

// The API References of these services give times as numbers. moto writes them as text.
export const seconds = [
  "dms DescribeReplicationInstances",
  "emr-serverless GetApplication",
  "kinesisanalyticsv2 DescribeApplication",
  "osis GetPipeline",
  "transfer DescribeUser",
].map((source) => editEveryReply(source, (body) => rewrite(body, timeField, (time) => (time.getTime() || 0) / 1000)));

// The Amazon MSK API Reference gives them in RFC 3339, with a time zone. moto leaves the zone out.
export const zoned = editEveryReply("kafka DescribeClusterV2", (body) =>
  rewrite(body, /^creationTime$/, (time) => time.toISOString()),
);
