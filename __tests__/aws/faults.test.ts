import { createHash } from "node:crypto";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { EC2 } from "@aws-sdk/client-ec2";
import { ECR } from "@aws-sdk/client-ecr";
import { ElasticLoadBalancingV2 } from "@aws-sdk/client-elastic-load-balancing-v2";
import { IAM } from "@aws-sdk/client-iam";
import { Route53 } from "@aws-sdk/client-route-53";
import { S3 } from "@aws-sdk/client-s3";
import { SecretsManager } from "@aws-sdk/client-secrets-manager";
import { SQS } from "@aws-sdk/client-sqs";
import { SSM } from "@aws-sdk/client-ssm";
import { STS } from "@aws-sdk/client-sts";
import { callLimits, iamAction } from "../../generators/tables/services";
import { liveTransport } from "../../src/aws/live-transport";
import { Session } from "../../src/aws/session";
import {
  edit,
  expectCleanImport,
  importProject,
  list,
  openProject,
  runCli,
  startAccount,
  tempFolder,
  type Account,
  type Call,
  type Handler,
} from "../rig";
import { untimedFilesIn } from "../support/resources";

let account: Account;
let undos: (() => void)[] = [];
const intercept = (handler: Handler) => undos.push(account.intercept(handler));
const never = () => new Promise(() => {});

/** One service for each of AWS's protocols. */
const mixed = ["--types", "full", "-r", "sqs,s3,aws_vpc,aws_subnet,aws_iam_group"];

beforeAll(async () => {
  account = await startAccount();
  await account.client(S3).createBucket({ Bucket: `assets-${account.id}` });
  await account.client(IAM).createGroup({ GroupName: "admins" });
  const { Vpc } = await account.client(EC2).createVpc({ CidrBlock: "10.0.0.0/16" });
  await account.client(EC2).createSubnet({ VpcId: Vpc!.VpcId, CidrBlock: "10.0.1.0/24" });
});
afterEach(() => {
  for (const undo of undos) undo();
  undos = [];
});
afterAll(() => account.close());

/** Imports with the product's own number of attempts, which the rig otherwise lowers. */
async function importUnder(args: string[], out = join(tempFolder(), "infra")) {
  account.requests.length = 0;
  const outcome = await runCli(["import", "--out", out, ...args], { account, env: { AWS_MAX_ATTEMPTS: undefined } });
  const { resources, ledger } = openProject(out, account).manifest();
  return { ...outcome, out, resources, ledger, failures: ledger.filter(({ status }) => status === "failed") };
}

/** Far more queues than the emulator could make quickly. */
function pretendQueues(count: number) {
  const QueueUrls = Array.from({ length: count }, (_, n) => `https://sqs.us-east-1.amazonaws.com/${account.id}/q${n}`);
  const replies: Record<string, object> = {
    ListQueues: { QueueUrls },
    GetQueueAttributes: { Attributes: { DelaySeconds: "5" } },
    ListQueueTags: { Tags: { team: "shop" } },
  };
  intercept((call) => replies[call.action] && call.answer(replies[call.action]));
}

/** A number below 100 that depends on the request and its attempt, and not on the order of requests. */
function seededDice() {
  const attempts = new Map<string, number>();
  return ({ action, params }: Call) => {
    const key = (action + JSON.stringify(params)).replaceAll(account.id, "");
    attempts.set(key, (attempts.get(key) ?? 0) + 1);
    return (
      createHash("sha256")
        .update(`${key} ${attempts.get(key)}`)
        .digest()
        .readUInt32BE() % 100
    );
  };
}

function throttle(call: Call) {
  if (call.service === "s3") return call.fail("SlowDown", undefined, 503);
  return call.service === "ec2" ? call.fail("RequestLimitExceeded", undefined, 503) : call.fail("Throttling");
}

describe("with 30% of requests struck", () => {
  let calm: Awaited<ReturnType<typeof importUnder>>;
  let calmRequests: number;
  const peaks = new Map<string, number>();
  const fromCalm = new Map<string, unknown>();
  const keyOf = ({ action, params }: Call) => action + JSON.stringify(params);

  beforeAll(async () => {
    pretendQueues(300);
    const open = new Map<string, number>();
    intercept(async (call, next) => {
      open.set(call.service, (open.get(call.service) ?? 0) + 1);
      peaks.set(call.service, Math.max(peaks.get(call.service) ?? 0, open.get(call.service)!));
      // Held back, so that as many gather as the client will send.
      for (let turn = 0; turn < 20; turn++) await setImmediate();
      fromCalm.set(keyOf(call), await next());
      open.set(call.service, open.get(call.service)! - 1);
    });
    calm = await importUnder(mixed);
    calmRequests = account.requests.length;
  });

  test("the calm run has no more in flight than each service's limit", () => {
    expect([calm.code, calm.resources.length > 300]).toEqual([0, true]);
    expect(peaks.get("sqs")).toBeGreaterThan(1);
    for (const id of ["SQS", "S3", "EC2", "IAM"]) {
      expect(peaks.get(id.toLowerCase())).toBeLessThanOrEqual(callLimits(id).concurrency);
    }
  });

  test.each<[string, (call: Call, dice: number) => unknown]>([
    ["throttling", throttle],
    [
      "500s, resets and hangs",
      (call, dice) => (dice < 1 ? never() : dice < 15 ? call.reset() : call.fail("InternalError", undefined, 500)),
    ],
  ])("%s: no byte of the project changes", async (_, strike) => {
    const roll = seededDice();
    intercept((call) => {
      const dice = roll(call);
      // The calm run's replies come at once, so that a busy emulator cannot add timeouts of its own.
      return dice < 30 ? strike(call, dice) : fromCalm.get(keyOf(call));
    });
    const struck = await importUnder([...mixed, "--request-timeout", "2"]);
    expect([struck.code, struck.failures]).toEqual([0, []]);
    expect(untimedFilesIn(struck.out)).toEqual(untimedFilesIn(calm.out));
    expect(account.requests.length).toBeGreaterThan(calmRequests * 1.3);
  });

  test("credentials that expire in mid-scan are named, and --prune takes nothing away", async () => {
    const before = openProject(calm.out, account).source();
    let left = 100;
    intercept((call) =>
      left-- > 0 ? fromCalm.get(keyOf(call)) : call.fail(call.service === "ec2" ? "RequestExpired" : "ExpiredToken"),
    );
    const { code, failures, resources } = await importUnder([...mixed, "--prune"], calm.out);
    expect([code, resources.length]).toEqual([3, calm.resources.length]);
    expect(failures.length).toBeGreaterThan(200);
    expect(failures.filter(({ reason }) => !/credentials expired before \S+; renew them/.test(reason))).toEqual([]);
    expect(openProject(calm.out, account).source()).toBe(before);
    expect(account.requests.length).toBeLessThan(250);
  });
});

test.each<[string, Handler, RegExp]>([
  ["answers 503", (call) => call.fail("ServiceUnavailable", undefined, 503), /^sqs:\w+ failed: ServiceUnavailable/],
  ["hangs", never, /^sqs:\w+ got no answer; .*--request-timeout/],
])("a service that %s with 6,000 calls queued is given up, and each queue is named", async (_, fault, reason) => {
  pretendQueues(3000);
  intercept((call, next) => (call.service === "sqs" && call.action !== "ListQueues" ? fault(call, next) : undefined));
  intercept((call) => (call.action === "ListStacks" ? call.answer() : undefined));
  const { code, failures } = await importUnder(["-r", "sqs", "--request-timeout", "1"]);
  expect([code, failures.length]).toEqual([3, 3000]);
  expect(failures.filter((entry) => !reason.test(entry.reason))).toEqual([]);
  // The 16 calls in flight use up their 12 attempts, as may those that start before the third loss.
  expect(account.requests.length).toBeLessThan(2 * 16 * 12 + 16);
});

test("an object that is deleted in mid-scan is accounted for, and its batch is read all the same", async () => {
  const [sqs, ssm, elb, dns] = [
    account.client(SQS),
    account.client(SSM),
    account.client(ElasticLoadBalancingV2),
    account.client(Route53),
  ];
  const tags = [{ Key: "team", Value: "shop" }];
  const make = async (name: string) => {
    const { QueueUrl } = await sqs.createQueue({ QueueName: name, tags: { team: "shop" } });
    await ssm.putParameter({ Name: name, Value: "1", Type: "String", Tags: tags });
    const { TargetGroups } = await elb.createTargetGroup({ Name: name, TargetType: "lambda", Tags: tags });
    const { HostedZone } = await dns.createHostedZone({ Name: `${name}.example`, CallerReference: name });
    const zone = HostedZone!.Id!.replace("/hostedzone/", "");
    await dns.changeTagsForResource({ ResourceType: "hostedzone", ResourceId: zone, AddTags: tags });
    return {
      aws_route53_zone: zone,
      aws_lb_target_group: TargetGroups![0]!.TargetGroupArn!,
      aws_sqs_queue: QueueUrl!,
      aws_ssm_parameter: name,
    };
  };
  const [doomed, kept] = [await make("doomed"), await make("kept")];
  const afterListing: Record<string, () => Promise<unknown>> = {
    ListQueues: () => sqs.deleteQueue({ QueueUrl: doomed.aws_sqs_queue }),
    DescribeParameters: () => ssm.deleteParameter({ Name: "doomed" }),
    DescribeTargetGroups: () => elb.deleteTargetGroup({ TargetGroupArn: doomed.aws_lb_target_group }),
    ListHostedZones: () => dns.deleteHostedZone({ Id: doomed.aws_route53_zone }),
  };
  intercept(edit((_, call) => afterListing[call.action]?.()));
  intercept((call) =>
    call.action === "ListTagsForResources" && call.bytes.includes(doomed.aws_route53_zone)
      ? call.fail("NoSuchHostedZone", undefined, 404)
      : undefined,
  );

  const { code, ledger, out } = await importUnder(["-r", Object.keys(kept).join()]);
  expect(ledger).toMatchObject(
    Object.entries(doomed).map(([type, id]) => ({
      type,
      id,
      status: "skipped",
      reason: expect.stringContaining("deleted during the scan"),
    })),
  );
  expect(code).toBe(0);
  const project = openProject(out, account);
  for (const [type, id] of Object.entries(kept)) expect(project.config(type, id).tags).toEqual({ team: "shop" });
});

test("a region that is not enabled is a finding, is asked nothing more, and the others are read", async () => {
  intercept((call) => (call.region === "ap-east-1" ? call.fail("InvalidClientTokenId", undefined, 403) : undefined));
  const { code, resources, failures } = await importUnder(["-r", "aws_vpc", "--regions", "ap-east-1,us-east-1"]);
  expect([code, resources.length]).toEqual([3, 1]);
  expect(failures).toMatchObject([{ region: "ap-east-1", reason: expect.stringContaining("not enabled") }]);
  expect(account.requests.filter(({ region }) => region === "ap-east-1")).toHaveLength(1);
});

test("an enum value newer than the provider is left alone and told of, and the plan is clean", async () => {
  await account.client(ECR).createRepository({ repositoryName: "web" });
  await account.client(EC2).createPlacementGroup({ GroupName: "racks", Strategy: "spread" });
  intercept(
    edit((body, { action }) => {
      if (action === "DescribeRepositories") body.repositories[0].imageTagMutability = "FROZEN";
      if (action === "DescribePlacementGroups") list(body, "placementGroupSet", "item")[0].strategy = "orbital";
    }),
  );
  const project = await importProject(account, ["--types", "full", "-r", "ecr,aws_placement_group"]);
  const plan = await expectCleanImport(project);
  expect(plan.planned("aws_ecr_repository", "web").image_tag_mutability).toBe("FROZEN");
  expect(project.read("REPORT.md")).toMatch(/does not accept .*FROZEN/);
  // This argument is required, so its resource cannot be written.
  expect(project.manifest().ledger).toMatchObject([
    { id: "racks", status: "unsupported", reason: expect.stringContaining("orbital") },
  ]);
});

describe("only reads reach AWS", () => {
  test("a scan of the full types makes no request that iam-policy does not grant, and it grants only reads", async () => {
    account.requests.length = 0;
    expect(
      (await runCli(["scan", "--types", "full", "--out", join(tempFolder(), "account.json")], { account })).code,
    ).toBe(0);
    const policies = [JSON.parse((await runCli(["iam-policy", "--types", "full"])).stdout)].flat();
    const granted: string[] = policies.flatMap(({ Statement }) => Statement.flatMap(({ Action }) => Action));
    expect(granted.filter((action) => !/:(Describe|Get|List|Search|GET$)/.test(action))).toEqual([]);

    // Bar CloudWatch's and the tagging API's, a request is signed with its IAM prefix.
    const prefixes: Record<string, string> = { monitoring: "cloudwatch", tagging: "tag", apigateway: "API Gateway" };
    const asked = new Set(
      account.requests.map(({ service, action }) => iamAction(prefixes[service] ?? service, action)),
    );
    expect([...asked].filter((action) => !granted.includes(action))).toEqual(["sts:GetCallerIdentity"]);
    expect(asked.size).toBeGreaterThan(80);
  });

  test("the guard refuses a change, and a read of a secret or a credential, before anything is sent", async () => {
    const credentials = { accessKeyId: "testing", secretAccessKey: "testing" };
    const session = new Session(liveTransport(), { endpoint: account.endpoint, credentials });
    const client = <Client extends object>(Class: new (config: object) => Client) => session.client(Class, "us-east-1");
    account.requests.length = 0;
    await expect(client(SQS).createQueue({ QueueName: "new" })).rejects.toThrow("only reads");
    await expect(client(S3).deleteBucket({ Bucket: `assets-${account.id}` })).rejects.toThrow("only reads");
    await expect(client(SecretsManager).getSecretValue({ SecretId: "db" })).rejects.toThrow("secret's value");
    await expect(client(SSM).getParameters({ Names: ["db"], WithDecryption: true })).rejects.toThrow("secret's value");
    await expect(client(STS).getSessionToken({})).rejects.toThrow("secret's value");
    await expect(client(ECR).getAuthorizationToken({})).rejects.toThrow("secret's value");
    await client(SQS).listQueues({});
    expect(account.requests.map(({ action }) => action)).toEqual(["ListQueues"]);
  });
});
