import { defineListed, ownedBy } from "../kit";

const convert = { service: "media_convert", api: "mediaconvert" };

export const queue = defineListed({
  type: "aws_media_convert_queue",
  ...convert,
  operation: "ListQueues",
  items: "Queues",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{Arn}" },
  rules: [{ when: { field: "Type", equals: "SYSTEM" }, verdict: ownedBy("AWS", "its Type is SYSTEM") }],
});
