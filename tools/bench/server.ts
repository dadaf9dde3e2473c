import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { envFor, rig } from "../../__tests__/rig/env";
import { failure } from "../../__tests__/rig/reply";
import { parseRequest, type AwsRequest } from "../../__tests__/rig/request";
import { printXml, type Tree } from "../../__tests__/rig/tree";
import { loadApis } from "../rig/apis";
import { listen } from "../rig/loopback";
import type { Mix } from "./mix";
import { tokenBuckets } from "./quotas";
import { ec2 } from "./services/ec2";
import { lambda, logs } from "./services/functions";
import { iam, sts } from "./services/iam";
import { Refusal, region, type Handlers } from "./services/kit";
import { sns, sqs } from "./services/messaging";
import { route53 } from "./services/route53";
import { s3, s3control } from "./services/s3";
import { tagging } from "./services/tagging";

/** What is added to each request, in milliseconds. */
export const latency = 30;

export interface SyntheticAccount {
  readonly mix: Mix;
  /** In it, the CLI and Terraform reach this account and nothing else. */
  readonly env: NodeJS.ProcessEnv;
  /** Each request so far, as `service:Action`. */
  readonly requests: readonly string[];
  /** Those of them that were over a quota. */
  readonly throttled: readonly string[];
}

function encode({ protocol, action }: AwsRequest, body: Tree): string {
  if (protocol.endsWith("json")) return JSON.stringify(body);
  return printXml({ [`${action}Response`]: protocol === "query" ? { [`${action}Result`]: body } : body });
}

const throttlingCodes: Readonly<Record<string, string>> = {
  ec2: "RequestLimitExceeded",
  lambda: "TooManyRequestsException",
};

function throttling(request: AwsRequest): [status: number, body: string] {
  const code = throttlingCodes[request.service] ?? "ThrottlingException";
  const { status, bytes } = failure(request, code, "Rate exceeded");
  return [status, bytes.toString()];
}

/** Serves an account on loopback until the process ends. An action that has no handler gets an empty reply. */
export async function serve(mix: Mix, { withQuotas = false } = {}): Promise<SyntheticAccount> {
  const known = loadApis(await rig());
  // Directory buckets use S3's APIs under a signing name of their own. The account has none.
  const apis = { ...known, s3express: known.s3 ?? [] };
  const services: Record<string, Handlers> = {
    sts,
    ec2: ec2(mix),
    iam: iam(mix),
    lambda: lambda(mix),
    logs: logs(mix),
    route53: route53(mix),
    s3: s3(mix),
    s3control,
    sns: sns(mix),
    sqs: sqs(mix),
    tagging: tagging(mix),
  };
  const answer = (request: AwsRequest): [status: number, body: string] => {
    const own = request.service === "s3express" ? {} : (services[request.api] ?? services[request.service]);
    const handler = own?.[request.action];
    try {
      return [200, encode(request, handler?.(request.params) ?? {})];
    } catch (error) {
      if (error instanceof Refusal) return [404, printXml({ Error: { Code: error.message } })];
      throw error;
    }
  };

  const requests: string[] = [];
  const throttled: string[] = [];
  const takeToken = tokenBuckets();
  const server = createServer({ keepAliveTimeout: 60_000 }, async (incoming, response) => {
    const { method = "", url = "", headers } = incoming;
    // What a client would send to a host of its own making comes here as to a proxy.
    const path = url.replace(/^http:\/\/[^/]+/, "");
    const request = parseRequest({ method, path, headers, bytes: await buffer(incoming) }, apis);
    const name = `${request.service}:${request.action}`;
    const isOverQuota = withQuotas && !takeToken(request);
    requests.push(name);
    if (isOverQuota) throttled.push(name);
    const delay = sleep(latency);
    const [status, body] = isOverQuota ? throttling(request) : answer(request);
    await delay;
    response.writeHead(status, { "x-amz-bucket-region": region }).end(body);
  });
  // Both tools retry as they do by default, and not as few times as in the tests.
  const env = { ...(await envFor(await listen(server))), AWS_MAX_ATTEMPTS: undefined };
  return { mix, env, requests, throttled };
}
