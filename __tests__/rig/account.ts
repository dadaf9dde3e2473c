import { NodeHttpHandler } from "@smithy/node-http-handler";
import { randomInt } from "node:crypto";
import { type ApisBySigningName, loadApis } from "../../tools/rig/apis";
import { listen } from "../../tools/rig/loopback";
import { type Service, startMoto } from "../../tools/rig/moto";
import { DEFAULT_REGION, envFor, FAKE_KEY, rig, TEST_PROVIDER } from "./env";
import { isListOnly, motoLacks } from "./list-only";
import { type Call, type ClientFactory, type Handler, loadMends } from "./mend";
import { Answers } from "./proofs";
import { SharedProvider } from "./provider";
import { askMoto, createProxy, runHandlers } from "./proxy";
import { denial, failure, type Reply, success } from "./reply";
import { type AwsRequest, parseRequest } from "./request";
import { nest } from "./tree";

export type LoggedRequest = Pick<AwsRequest, "service" | "api" | "action" | "region" | "params">;

export interface Account {
  id: string;
  endpoint: string;
  /** The whole environment for the CLI and Terraform. */
  env: NodeJS.ProcessEnv;
  client: ClientFactory;
  /** Every request so far, seeding included. Empty it with `requests.length = 0`. */
  requests: LoggedRequest[];
  /** The listings of list-only types, such as `athena ListWorkGroups`, that moto lacks and the rig answered with nothing. */
  unanswered: Set<string>;
  /** Which of its reads the mends and the intercepting handlers acted on. */
  answers: Answers;
  /** Puts a handler before the mends and earlier handlers. Returns the undo. */
  intercept(handler: Handler): () => void;
  /** Denies `DescribeVpcs`, `ec2:DescribeVpcs` or what the predicate picks. Returns the undo. */
  deny(action: string | ((call: Call) => boolean)): () => void;
  provider: SharedProvider;
  /** The same account, with an `env` and a `provider` for another version of the provider. */
  withProvider(version: string): Promise<Account>;
  close(): Promise<void>;
}

// The access key marks the calls that mends make themselves.
const MENDED_KEY = "rig-mended";
const UNMENDED_KEY = "rig-unmended";

let apis: ApisBySigningName | undefined;

async function findMoto(own: boolean): Promise<Service> {
  const launcher = process.env.REIMPORT_TEST_MOTO;
  if (own || !launcher) return startMoto(await rig());
  const response = await fetch(launcher);
  if (!response.ok) throw new Error(await response.text());
  return { url: await response.text(), stop: async () => {} };
}

/** An empty account. One with a chosen `id` gets a moto of its own, since another test may choose the same. */
export async function startAccount(options: { id?: string } = {}): Promise<Account> {
  const id = options.id ?? String(randomInt(1e11, 1e12));
  const knownApis = (apis ??= loadApis(await rig()));
  const mends = loadMends();
  const moto = await findMoto(options.id !== undefined);
  const requests: LoggedRequest[] = [];
  const unanswered = new Set<string>();
  const answers = new Answers();
  const states = new Map();
  let interceptors: Handler[] = [];

  const clients =
    (accessKeyId: string, defaultRegion: string): ClientFactory =>
    (Class, region = defaultRegion) =>
      new Class({
        endpoint,
        region,
        credentials: { accessKeyId, secretAccessKey: FAKE_KEY },
        maxAttempts: 1,
        // The Kinesis client would speak HTTP/2, which the proxy does not.
        requestHandler: new NodeHttpHandler(),
      });

  function toCall(request: AwsRequest, reset: () => void): Call {
    return {
      ...request,
      accountId: id,
      params: structuredClone(request.params),
      get input() {
        return request.protocol === "ec2" || request.protocol === "query" ? nest(this.params) : this.params;
      },
      answer: (body = {}, root) => success(request, body, root),
      fail: (code, message = code, status) => failure(request, code, message, status),
      reset,
      state: (name) => states.get(name) ?? states.set(name, new Map()).get(name),
      moto(action, params = {}) {
        const target = request.headers["x-amz-target"]?.toString().replace(/\w+$/, action);
        const headers = target ? { ...request.headers, "x-amz-target": target } : request.headers;
        const bytes = request.encode(target ? params : { ...params, Action: action, Version: request.params.Version });
        return askMoto(moto.url, id, { ...request, action, headers, bytes });
      },
      motoClient: clients(UNMENDED_KEY, request.region),
      client: clients(MENDED_KEY, request.region),
    };
  }

  const server = createProxy(async (wire, reset) => {
    const request = parseRequest(wire, knownApis);
    if (request.accessKey === UNMENDED_KEY) return askMoto(moto.url, id, request);
    const { service, api, action, region, params } = request;
    const handlers = mends.flatMap((mend) => mend.handlers(request));
    if (request.accessKey !== MENDED_KEY) {
      requests.push({ service, api, action, region, params });
      handlers.unshift(...interceptors);
    }
    let dropped = false;
    const call = toCall(request, () => {
      dropped = true;
      reset();
    });
    let fromMoto: Reply | undefined;
    let isReworded = false;
    const forward = async () => {
      if (dropped) return call.fail("ConnectionReset");
      const edited = JSON.stringify(call.params) !== JSON.stringify(params);
      const reply = await askMoto(moto.url, id, { ...call, bytes: edited ? call.encode(call.params) : call.bytes });
      fromMoto = reply;
      isReworded = edited || call.path !== request.path;
      if (!isListOnly(call) || !motoLacks(reply, call)) return reply;
      unanswered.add(`${api} ${action}`);
      return call.answer();
    };
    const reply = await runHandlers(handlers, call, forward).catch((error) =>
      call.fail("RigHandlerThrew", `A handler of ${api}:${action} threw ${error?.stack ?? error}`),
    );
    if (request.accessKey !== MENDED_KEY)
      answers.note(request, reply !== fromMoto ? "stand-in" : isReworded || reply.isEdited ? "mend" : "emulator");
    return reply;
  });
  const endpoint = await listen(server);
  const env = await envFor(endpoint);
  const provider = new SharedProvider(env);

  function intercept(handler: Handler) {
    interceptors = [handler, ...interceptors];
    return () => void (interceptors = interceptors.filter((other) => other !== handler));
  }

  const account: Account = {
    id,
    endpoint,
    env,
    client: clients(FAKE_KEY, DEFAULT_REGION),
    requests,
    unanswered,
    answers,
    intercept,
    deny: (denied) =>
      intercept((call) => {
        const names = [call.action, `${call.service}:${call.action}`, `${call.api}:${call.action}`];
        return (typeof denied === "string" ? names.includes(denied) : denied(call)) ? denial(call, id) : undefined;
      }),
    provider,
    async withProvider(version) {
      const env = await envFor(endpoint, version);
      if (!views.has(version)) views.set(version, { ...account, env, provider: new SharedProvider(env, version) });
      return views.get(version)!;
    },
    async close() {
      server.close().closeAllConnections();
      await Promise.all([...[...views.values()].map((view) => view.provider.stop()), moto.stop()]);
    },
  };
  const views = new Map([[TEST_PROVIDER, account]]);
  return account;
}
