import type { AwsRequest } from "../../__tests__/rig/request";

type Bucket = readonly [perSecond: number, size: number];

/**
 * AWS's published default quotas for the services of the mixed account, kept apart from the product's own rates.
 * The actions under `shared` draw on one bucket, and those under `each` on one apiece. IAM and S3 publish none.
 */
const quotas: Readonly<Record<string, Readonly<Record<string, Bucket>>>> = {
  ec2: { each: [20, 100] },
  lambda: { GetFunction: [100, 100], GetPolicy: [15, 15], shared: [15, 15] },
  logs: { DescribeLogGroups: [10, 10], each: [5, 5] },
  route53: { shared: [10, 50] },
  sns: { ListTagsForResource: [10, 10], ListTopics: [30, 30], ListSubscriptionsByTopic: [30, 30] },
  sqs: { ListQueueTags: [30, 30] },
  tagging: { shared: [15, 15] },
};

function quotaOf(service: string, action: string): [key: string, bucket: Bucket] | undefined {
  const buckets = quotas[service] ?? {};
  const own = buckets[action] ?? buckets.each;
  return own ? [`${service}:${action}`, own] : buckets.shared && [service, buckets.shared];
}

/** The busiest quota's calls, divided by its rate, in seconds. Each request is `service:Action`. */
export function floorOf(requests: readonly string[]): number {
  const seconds = new Map<string, number>();
  for (const [service = "", action = ""] of requests.map((request) => request.split(":"))) {
    const quota = quotaOf(service, action);
    if (quota) seconds.set(quota[0], (seconds.get(quota[0]) ?? 0) + 1 / quota[1][0]);
  }
  return Math.max(...seconds.values());
}

/** Gives a function that takes a token for a request, and says whether there was one. */
export function tokenBuckets(): (request: AwsRequest) => boolean {
  const levels = new Map<string, { tokens: number; at: number }>();
  return ({ service, action }) => {
    const quota = quotaOf(service, action);
    if (!quota) return true;
    const [key, [perSecond, size]] = quota;
    const at = performance.now();
    const last = levels.get(key) ?? { tokens: size, at };
    const tokens = Math.min(size, last.tokens + ((at - last.at) / 1000) * perSecond);
    levels.set(key, { tokens: tokens < 1 ? tokens : tokens - 1, at });
    return tokens >= 1;
  };
}
