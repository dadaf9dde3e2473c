import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { sendsError } from "./error-codes";
import type { Reply } from "./reply";
import type { AwsRequest } from "./request";
import type { Tree } from "./tree";

export { child, list, type Tree } from "./tree";

export type ClientFactory = <Client>(Class: new (config: object) => Client, region?: string) => Client;

/** One request. Changes to `params`, `path` and `headers` reach moto. */
export interface Call extends AwsRequest {
  accountId: string;
  /** `params` with the query protocols' dotted names nested: `input.Filter[0].Value[0]`. */
  readonly input: Tree;
  /** A success in the caller's protocol. `root` names the root element of a REST XML reply. */
  answer(body?: Tree, root?: string): Reply;
  fail(code: string, message?: string, status?: number): Reply;
  /** Drops the connection. */
  reset(): void;
  /** A map that lasts as long as the account, shared by all that use its name. */
  state<Item = Tree>(name: string): Map<string, Item>;
  /** Asks moto, unmended, for another action of this API. Not for REST APIs: use `motoClient`. */
  moto(action: string, params?: Tree): Promise<Reply>;
  /** An SDK client in this call's region that reaches moto unmended. */
  motoClient: ClientFactory;
  /** An SDK client in this call's region that passes through the mends, but is neither logged nor intercepted. */
  client: ClientFactory;
}

/** Returns a reply; or nothing, which stands for the reply of `next`, whether or not it was called. */
export type Handler = (call: Call, next: () => Promise<Reply>) => unknown;

class Mends {
  constructor(
    readonly service: string,
    readonly byAction: Record<string, Handler>,
    readonly follows: string[],
  ) {}

  handlers({ service, api, action }: AwsRequest): Handler[] {
    // S3 Control signs as S3 does, and has actions of the same names that mean other things.
    if (this.service !== api && (this.service !== service || api === "s3control")) return [];
    return [this.byAction["*"], this.byAction[action]].filter((handler) => handler !== undefined).map(withAwsErrors);
  }
}

/** Lets a mend fail a call only with an error that AWS is known to send. */
function withAwsErrors(handler: Handler): Handler {
  return (call, next) => {
    const { fail } = call;
    const checkedFail: Call["fail"] = (code, ...rest) => {
      if (sendsError(call.api, code)) return fail(code, ...rest);
      throw new Error(`${call.api} is not known to send ${code}. See __tests__/rig/error-codes.ts.`);
    };
    return handler(new Proxy(call, { get: (_, key) => (key === "fail" ? checkedFail : Reflect.get(call, key)) }), next);
  };
}

/**
 * Mends for a signing name or an API name, by action; `*` is every action. Export the result from a file in mends/.
 * Each follows the page of its operation in the API's reference, and a contract test checks that there is one. `follows`
 * names any other source: a page of docs.aws.amazon.com, another operation (`s3 ListDirectoryBuckets`), or a recording of
 * docs/recordings.md (`recording test_name`). A mend of every action has no page of its own, so it must name a source.
 */
export function defineMends(service: string, byAction: Record<string, Handler>, ...follows: string[]): Mends {
  return new Mends(service, byAction, follows);
}

/** A mend of every reply of an API. `source` is an operation whose page shows the right form, such as `sqs ListQueues`. */
export function editEveryReply(source: string, change: (body: Tree, call: Call) => unknown): Mends {
  return defineMends(source.replace(/ .*/, ""), { "*": edit(change) }, source);
}

/** A handler that edits the body of each successful reply in place. */
export function edit(change: (body: Tree, call: Call) => unknown): Handler {
  return async (call, next) => {
    const reply = await next();
    if (reply.ok) await change(reply.body, call);
  };
}

export function loadMends(): Mends[] {
  const folder = join(__dirname, "mends");
  const load = createRequire(__filename);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .sort()
    .flatMap((file) => Object.values(load(join(folder, file))).flat())
    .filter((exported) => exported instanceof Mends);
}
