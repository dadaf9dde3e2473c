import { defineMends, edit, type Tree } from "../mend";

function rewrite(node: Tree, field: RegExp, format: (time: Date) => unknown): void {
  for (const [key, value] of Object.entries(node ?? {})) {
    if (typeof value === "object") rewrite(value, field, format);
    else if (typeof value === "string" && field.test(key)) node[key] = format(new Date(value));
  }
}

const timeField =
  /^(createdAt|updatedAt|CreatedAt|LastUpdatedAt|DateImported|InstanceCreateTime|FreeUntil)$|(Timestamp|Date)$/;

// The API References of these services give times as numbers. moto writes them as text.
export const seconds = ["dms", "emr-serverless", "kinesisanalyticsv2", "osis", "transfer"].map((api) =>
  defineMends(api, { "*": edit((body) => rewrite(body, timeField, (time) => (time.getTime() || 0) / 1000)) }),
);

// The Amazon MSK API Reference gives them in RFC 3339, with a time zone. moto leaves the zone out.
export const zoned = defineMends("kafka", {
  "*": edit((body) => rewrite(body, /^creationTime$/, (time) => time.toISOString())),
});
