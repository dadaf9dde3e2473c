import { generatorIndex } from "../../generators/index.generated";
import { partitionRegions } from "../../generators/regions";
import { failureOf, type Call, type Reply } from "../../src/aws/call";
import { isPublished } from "../../src/aws/endpoints";
import { Session } from "../../src/aws/session";
import type { Tree } from "../rig/tree";
import { account, failure, recorded } from "./replies";
import { actionOf, loadDemo, scan, type Scanned } from "./scan";

const fullTypes = generatorIndex.filter(({ kind }) => kind === "full").map(({ type }) => type);
const [home, other] = ["us-east-1", "eu-west-1"];
const nothing: Reply = { output: {} };
const refusal = (name: string, message: string): Reply => ({ error: { name, message } });
const forbidden = (call: Call) =>
  refusal(
    "AccessDeniedException",
    `User: arn:aws:sts::1:assumed-role/a/b is not authorized to perform: ${actionOf(call)} with an explicit deny in a service control policy`,
  );
const absent = (found: Scanned, type: string, region: string) =>
  found.isGone({ account: account.id, region, type, importId: "none", exposes: {} } as Tree);

beforeAll(loadDemo);

describe("a service control policy", () => {
  test("that closes a region is one entry, found with a call for each service and full type", async () => {
    const answer = (call: Call) =>
      call.service === "Athena" ? failure("AccessDeniedException") : call.region === other ? forbidden(call) : nothing;
    const closed = await scan(["*"], answer, { regions: [other] });
    const open = await scan(["*"], () => nothing, { regions: [other] });
    expect(closed.failures.filter(({ region }) => region === other)).toMatchObject([
      {
        type: "every type",
        code: "denied",
        reason: expect.stringContaining("service control policy closes this region. "),
      },
    ]);
    const [few, all] = [closed, open].map(({ calls }) => calls.filter(({ region }) => region === other).length);
    expect(few).toBeLessThan(all! / 2.5);
    expect(["aws_vpc", "aws_glue_job"].map((type) => absent(closed, type, other))).toEqual([undefined, undefined]);
  });

  test("that leaves some services open has those read, and costs another region nothing", async () => {
    const services = ["sqs", "sns", "vpc", "lambda", "logs", "glue", "athena", "iam"];
    const calm = await scan(services, (call) =>
      call.service === "Glue" || call.service === "Athena" ? nothing : recordedOr(call),
    );
    const partly = await scan(
      services,
      (call) => {
        if (call.region === home) return recordedOr(call);
        return ["SQS", "Glue"].includes(call.service) ? recordedOr({ ...call, region: home }) : forbidden(call);
      },
      { regions: [home, other] },
    );
    expect(partly.resources.filter(({ region }) => region !== other)).toEqual(calm.resources);
    const asked = (region: string, service: string) =>
      partly.calls.filter((call) => call.region === region && call.service === service).length;
    expect([asked(other, "SQS"), asked(other, "Glue"), asked(other, "Athena")]).toEqual([
      asked(home, "SQS"),
      asked(home, "Glue"),
      1,
    ]);
    expect(partly.failures.filter(({ id }) => id === "*")).toMatchObject([
      { region: other, reason: expect.stringContaining("except for calls to glue, sqs, which were made") },
    ]);
    // CloudFormation is closed there, and does not always tag a queue.
    expect(partly.failures).toContainEqual(
      expect.objectContaining({
        type: "aws_sqs_queue",
        region: other,
        reason: expect.stringContaining("may belong to"),
      }),
    );
    expect([absent(partly, "aws_vpc", home), absent(partly, "aws_vpc", other)]).toEqual([true, undefined]);
  });

  test("that forbids a few services is named for each", async () => {
    const { failures } = await scan(fullTypes, (call) =>
      ["SQS", "Kinesis", "SFN"].includes(call.service) ? forbidden(call) : recorded(call),
    );
    expect(failures.map(({ reason }) => reason.split(";")[0]).sort()).toEqual(
      ["kinesis:ListStreams", "sqs:ListQueues", "states:ListStateMachines"].map(
        (action) => `denied: a service control policy forbids ${action}`,
      ),
    );
  });
});

function recordedOr(call: Call): Reply {
  const reply = recorded(call);
  if ("output" in reply) return { output: reply.output };
  return reply.error.name === "NotRecorded" ? nothing : { error: reply.error };
}

describe.each([
  ["aws-us-gov", /us-gov/, ["CloudFront"]],
  ["aws-cn", /\.cn$/, []],
])("in the partition %s", (partition, ownHost, lackedGlobally) => {
  test("every call goes to a host of its own, and a service that it lacks is no failure", async () => {
    const hosts = new Set<string>();
    // The SDK works out each request's host. This handler then sends nothing.
    const handle = ({ hostname }: Tree) => (hosts.add(hostname), Promise.reject(new RangeError("unsent")));
    const session = new Session(
      async (call, send) => {
        const error = failureOf(await send().catch((thrown: unknown) => thrown));
        if (error.message !== "unsent") return { error };
        return isPublished(call) ? nothing : failure("ENOTFOUND");
      },
      { credentials: { accessKeyId: "fake", secretAccessKey: "fake" }, requestHandler: { handle }, maxAttempts: 1 },
    );
    const regions = partitionRegions[partition]!;
    const { failures, ledger } = await scan(["*"], () => nothing, {
      account: { ...account, partition },
      regions,
      session,
    });
    expect(failures).toEqual([]);
    expect([...hosts].filter((host) => !ownHost.test(host))).toEqual([]);
    expect(hosts.size).toBeGreaterThan(300);
    const notes = ledger.filter(({ code }) => code === "not-offered");
    expect(notes.map(({ region, status }) => `${region} ${status}`).sort()).toEqual(
      ["global", ...regions].map((region) => `${region} skipped`).sort(),
    );
    for (const service of lackedGlobally)
      expect(notes.find(({ region }) => region === "global")!.reason).toContain(service);
  });
});

describe.each(["ENOTFOUND", "ProxyFoundNoHost"])("%s", (name) => {
  const lacking = (call: Call) => (call.service === "Device Farm" ? failure(name) : nothing);
  const type = "aws_devicefarm_project";

  test("is no failure where AWS publishes no endpoint, and yet shows nothing gone", async () => {
    const found = await scan([type], lacking);
    expect(found.ledger).toMatchObject([{ code: "not-offered", reason: expect.stringContaining("Device Farm") }]);
    expect(absent(found, type, home)).toBeUndefined();
  });

  test.each<[string, (call: Call) => Reply, string]>([
    ["where AWS publishes one", lacking, "us-west-2"],
    ["when a host that must exist is lost too", () => failure(name), home],
    [
      "after a first page",
      (call) => ("nextToken" in call.input && call.input.nextToken ? lacking(call) : { output: { nextToken: "2" } }),
      home,
    ],
  ])("is a failure %s", async (_, answer, region) => {
    const found = await scan([type], answer, { regions: [region] });
    expect(found.failures).toContainEqual(expect.objectContaining({ type, code: "unreachable" }));
    expect(absent(found, type, region)).toBeUndefined();
  });
});

test.each([
  [
    "ListFunctionUrlConfigs",
    "aws_lambda_function_url",
    "AccessDeniedException",
    "Unable to determine service/operation name to be authorized",
  ],
  ["ListCachePolicies", "aws_cloudfront_cache_policy", "InvalidAction", "The action is not valid for this web service"],
  [
    "DescribeTransitGateways",
    "aws_ec2_transit_gateway",
    "UnsupportedOperation",
    "The functionality you requested is not available in this region",
  ],
  [
    "ListFargateProfiles",
    "aws_eks_fargate_profile",
    "UnknownOperationException",
    "Operation is disabled in this region",
  ],
])("a region without %s costs only %s, and has no failure", async (operation, type, name, message) => {
  const calm = await scan([type], recorded);
  const found = await scan([type], (call) => (call.operation === operation ? refusal(name, message) : recorded(call)));
  expect([found.failures, found.resources]).toEqual([[], []]);
  expect(found.ledger).toContainEqual(
    expect.objectContaining({ code: "not-offered", reason: expect.stringContaining(operation) }),
  );
  expect(found.isGone(calm.resources[0]!)).toBeUndefined();
});

test.each([
  ["DescribeContinuousBackups", "aws_dynamodb_table", "UnknownOperationException"],
  ["GetObjectLockConfiguration", "aws_s3_bucket", "NotImplemented"],
  ["DescribeCapacityReservation", "aws_lb", "InvalidAction"],
])("a region without the setting that %s reads loses no %s", async (operation, type, name) => {
  const calm = await scan([type], recorded);
  const found = await scan([type], (call) => (call.operation === operation ? failure(name) : recorded(call)));
  expect(found.calls.map((call) => call.operation)).toContain(operation);
  expect([found.failures, found.resources.length]).toEqual([[], calm.resources.length]);
});
