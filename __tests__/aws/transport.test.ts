import type { Call } from "../../src/aws/call";
import { liveTransport } from "../../src/aws/live-transport";
import { outlastedRetries, retryStrategy } from "../../src/aws/retries";
import type { ReimportEvent } from "../../src/model/events";

// The clock is a fake, so nothing here waits or depends on the machine's speed.
const mockSleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
jest.mock("node:timers/promises", () => ({ setTimeout: (ms: number) => mockSleep(ms) }));
jest.useFakeTimers();

type Where = Partial<Omit<Call, "input">>;

/** Makes all calls at once, and gives the replies and when each call that was sent left. */
async function run(calls: Where[], answer: (call: Call) => Promise<object> = async () => ({}), pace?: number) {
  const events: ReimportEvent[] = [];
  const transport = liveTransport(pace, (event) => events.push(event));
  const start = performance.now();
  const sent: (Call & { at: number })[] = [];
  const replies = calls.map((where, n) => {
    const call = { service: "SQS", region: "us-east-1", operation: "GetQueueAttributes", input: { n }, ...where };
    return transport(call, () => {
      sent.push({ ...call, at: performance.now() - start });
      return answer(call);
    });
  });
  await jest.runAllTimersAsync();
  return { sent, events, replies: await Promise.all(replies) };
}

const times = (count: number, where: Where = {}) => Array.from({ length: count }, () => where);

/** Fails as the SDK does once the strategy gives up, and gives the number of attempts. */
async function attemptsOn(error: Error, errorType = "TRANSIENT", strategy = retryStrategy()) {
  let token = await strategy.acquireInitialRetryToken("");
  try {
    for (;;) token = await strategy.refreshRetryTokenForRetry(token, { error, errorType } as never);
  } catch {
    return token.getRetryCount() + 1;
  }
}

async function lost(): Promise<never> {
  const error = Object.assign(new Error("down"), { name: "InternalError" });
  await attemptsOn(error);
  await mockSleep(5000);
  throw error;
}

test.each([
  ["Route 53", ["GetHostedZone", "ListResourceRecordSets"], 10, 50],
  ["Lambda", ["ListAliases", "ListFunctionUrlConfigs"], 15, 15],
  ["Lambda", ["GetPolicy"], 15, 15],
  ["CloudWatch Logs", ["DescribeSubscriptionFilters"], 5, 5],
  ["CloudWatch Logs", ["ListTagsForResource"], 5, 5],
  ["CloudFormation", ["ListStackInstances"], 2, 2],
  ["DynamoDB", ["DescribeTimeToLive"], 10, 10],
  ["SQS", ["ListQueueTags"], 30, 30],
  ["WAFV2", ["ListResourcesForWebACL"], 1, 1],
  ["API Gateway", ["GetResources"], 2.5, 5],
  ["EC2", ["DescribeInstanceAttribute"], 20, 100],
])("%s %s would never empty AWS's bucket", async (service, operations, perSecond, size) => {
  const { sent } = await run(operations.flatMap((operation) => times(300, { service, operation })));
  expect(sent.filter(({ at }, n) => n + 1 > size + (at / 1000) * perSecond)).toEqual([]);
  // Nor is it needlessly slow.
  expect(sent.at(-1)!.at / 1000).toBeLessThan((1.5 * sent.length) / perSecond);
});

const filters = { service: "CloudWatch Logs", operation: "DescribeSubscriptionFilters" };

test.each([
  [0.1, 202],
  [0.5, 40],
  [1, 19],
  [2, 9],
  [Infinity, 0],
])("at a pace of %d, 100 calls that are allowed 4.9 a second take %i s", async (pace, seconds) => {
  const { sent } = await run(times(100, filters), undefined, pace);
  expect(sent).toHaveLength(100);
  expect(Math.abs(sent.at(-1)!.at / 1000 - seconds)).toBeLessThan(2);
});

test("calls that are held up on their way, and then arrive together, still find a token in AWS's bucket", async () => {
  const start = performance.now();
  const arrivals: number[] = [];
  await run(times(200, filters), async () => {
    // The network stalls for the first 1.5 s of every 4.
    await mockSleep(Math.max(0, 1500 - ((performance.now() - start) % 4000)));
    arrivals.push(performance.now());
    return mockSleep(30).then(() => ({}));
  });
  let tokens = 5;
  const levels = arrivals.map(
    (at, n) => (tokens = Math.min(5, tokens + ((at - (arrivals[n - 1] ?? at)) / 1000) * 5) - 1),
  );
  expect(levels).toHaveLength(200);
  expect(Math.min(...levels)).toBeGreaterThanOrEqual(0);
});

test("the backlog counts the waiting calls, and gives the time of the slowest quota", async () => {
  const transport = liveTransport();
  const calls = [...times(195, filters), ...times(100, { ...filters, operation: "DescribeLogGroups" })];
  for (const call of calls) void transport({ region: "us-east-1", input: {}, ...call } as Call, async () => ({}));
  await jest.advanceTimersByTimeAsync(0);
  expect(transport.backlog()).toEqual({ callsLeft: 190 + 90, secondsLeft: 39 });
  await jest.advanceTimersByTimeAsync(30_000);
  expect(transport.backlog().secondsLeft).toBe(9);
  await jest.runAllTimersAsync();
  expect(transport.backlog()).toEqual({ callsLeft: 0, secondsLeft: 0 });
});

test("with no pacing, the calls in flight are still limited", async () => {
  const { sent } = await run(times(100, filters), () => mockSleep(50).then(() => ({})), Infinity);
  expect(sent.filter(({ at }) => at < 50)).toHaveLength(8);
});

test("a long wait is announced once, with its cause and the flags that change it, and a short one is not", async () => {
  const { events } = await run([...times(1000, filters), ...times(50, { ...filters, region: "eu-west-1" })]);
  const message =
    /^CloudWatch Logs in us-east-1 .* DescribeSubscriptionFilters go at 294 a minute.* --pace .* --excludes /;
  expect(events).toEqual([{ kind: "notice", message: expect.stringMatching(message) }]);
  expect((await run(times(1000, filters), undefined, Infinity)).events).toEqual([]);
});

test("a slow operation holds up neither its service's others nor another region", async () => {
  const slow = { service: "Lambda", operation: "ListAliases" };
  const others = [
    { ...slow, operation: "GetFunction" },
    { ...slow, region: "eu-west-1" },
  ];
  const { sent } = await run([...times(100, slow), ...others]);
  expect(sent.filter(({ input }) => (input as { n: number }).n >= 100).map(({ at }) => at)).toEqual([0, 0]);
});

test("an operation that is down is given up, and the others go on", async () => {
  const calls = [...times(5000), ...times(500, { operation: "ListQueueTags" })];
  const { sent, replies } = await run(calls, async ({ operation }) => (operation === "ListQueueTags" ? {} : lost()));
  expect(sent.filter(({ operation }) => operation !== "ListQueueTags").length).toBeLessThan(32);
  expect(replies.slice(0, 5000)).toEqual(
    times(5000).map(() => ({ error: { name: "InternalError", message: "down" } })),
  );
  expect(replies.slice(5000).filter((reply) => "error" in reply)).toEqual([]);
});

test("a service that is down is given up without trying each operation, in that region alone", async () => {
  const calls = times(40).map((_, n) => ({ service: "WAFV2", operation: `List${n}` }));
  const elsewhere = calls.map((call) => ({ ...call, region: "eu-west-1" }));
  const { sent, replies } = await run([...calls, ...elsewhere], async ({ region }) =>
    region === "eu-west-1" ? {} : lost(),
  );
  expect(sent.filter(({ region }) => region === "us-east-1").length).toBeLessThan(6);
  expect(replies.map((reply) => "output" in reply)).toEqual([...calls.map(() => false), ...calls.map(() => true)]);
});

test.each([
  ["an operation", ["ListQueueTags", "ListQueueTags", "ListQueueTags"]],
  ["a service", ["ListQueueTags", "ListQueues", "GetQueueUrl"]],
])("%s that was down is tried again after a rest, for as long as it takes", async (_, operations) => {
  const transport = liveTransport(Infinity);
  async function ask(operations: string[], answer: () => Promise<object>) {
    const send = jest.fn(answer);
    const replies = operations.map((operation) =>
      transport({ service: "SQS", region: "us-east-1", operation, input: {} }, send),
    );
    await jest.runAllTimersAsync();
    const answered = (await Promise.all(replies)).filter((reply) => "output" in reply);
    return { sent: send.mock.calls.length, answered: answered.length };
  }
  const many = Array<string>(500).fill("ListQueueTags");
  const answers = async () => ({});

  await ask(operations, lost);
  expect(await ask(many, answers)).toEqual({ sent: 0, answered: 0 });

  jest.advanceTimersByTime(30_000);
  const { sent } = await ask(many, lost);
  expect(sent).toBeGreaterThan(0);
  expect(sent).toBeLessThan(32);
  expect(await ask(many, answers)).toEqual({ sent: 0, answered: 0 });

  jest.advanceTimersByTime(30_000);
  expect(await ask(many, answers)).toEqual({ sent: 500, answered: 500 });
});

test("denials are no outage, since the next object's policy may differ", async () => {
  const { sent } = await run(times(100), () => Promise.reject(Object.assign(new Error(), { name: "AccessDenied" })));
  expect(sent).toHaveLength(100);
});

test.each([
  [{ name: "Throttling" }, "THROTTLING", 12],
  [{ name: "InternalError" }, "TRANSIENT", 12],
  [{ name: "TimeoutError", code: "ECONNRESET" }, "TRANSIENT", 12],
  [{ name: "TimeoutError" }, "TRANSIENT", 4],
  [{ code: "ENOTFOUND" }, "TRANSIENT", 4],
  [{ name: "AccessDenied" }, "CLIENT_ERROR", 1],
])("%j, a %s error, is tried %i times however many came before", async (fields, type, attempts) => {
  const strategy = retryStrategy();
  for (let n = 0; n < 100; n++) {
    const error = Object.assign(new Error(), fields);
    expect([await attemptsOn(error, type, strategy), outlastedRetries(error)]).toEqual([attempts, attempts > 1]);
  }
});
