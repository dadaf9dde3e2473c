import { DescribeTagsCommand, ElasticLoadBalancingV2Client } from "@aws-sdk/client-elastic-load-balancing-v2";
import { need, tagMap, unlessAbsent, type Aws } from "../kit";

const BATCH_SIZE = 20;
const DELETED = ["LoadBalancer", "Listener", "Rule", "TargetGroup"].map((kind) => `${kind}NotFoundException`);

interface TagBatch {
  readonly key: string | undefined;
  readonly keys: string[];
}

/** Gives each object the batch that its tags are read with. Those of one batch make the same call, so it is made once. */
export function withTagBatch<Item>(
  items: readonly Item[],
  key: (item: Item) => string | undefined,
): (Item & { tagBatch: TagBatch })[] {
  return items.map((item, index) => {
    const start = index - (index % BATCH_SIZE);
    const keys = items.slice(start, start + BATCH_SIZE).flatMap((member) => key(member) ?? []);
    return { ...item, tagBatch: { key: key(item), keys } };
  });
}

/** One deleted object fails its whole batch, so each of the batch is then asked for alone. */
export async function describeBatch<Reply>(
  batch: TagBatch,
  describe: (keys: string[]) => Promise<Reply>,
): Promise<Reply> {
  // "Access point" is what the classic API calls a load balancer in its errors.
  const reply = await unlessAbsent(describe(batch.keys), ...DELETED, "AccessPointNotFoundException");
  return reply ?? describe([need(batch.key, "identifier")]);
}

export async function readTags(aws: Aws, batch: TagBatch): Promise<Record<string, string>> {
  const { TagDescriptions } = await describeBatch(batch, (ResourceArns) =>
    aws.client(ElasticLoadBalancingV2Client).send(new DescribeTagsCommand({ ResourceArns })),
  );
  return tagMap(TagDescriptions?.find(({ ResourceArn }) => ResourceArn === batch.key)?.Tags);
}
