import type { Account } from "../../__tests__/rig";
import { Reply } from "../../__tests__/rig/reply";
import type { Tree } from "../../__tests__/rig/tree";
import { sift, type Field } from "./fields";

/** What the account's endpoint does to its replies. Both members may be changed between calls. */
export interface Thinning {
  absent: readonly Field[];
  onReply?: (operation: string, body: Tree) => void;
}

/** Serves each distinct request from the emulator once and then from memory, with one field absent. */
export function thinReplies(account: Account): Thinning {
  const thinning: Thinning = { absent: [] };
  const known = new Map<string, Pick<Reply, "status" | "headers" | "bytes">>();
  account.intercept(async (call, next) => {
    const { absent, onReply } = thinning;
    const key = JSON.stringify([call.api, call.action, call.region, call.method, call.path, call.bytes.toString()]);
    const { status, headers, bytes } = known.get(key) ?? (await next());
    known.set(key, { status, headers, bytes });
    account.requests.length = 0;
    const copy = (): Reply => new Reply(call, status, headers, bytes);
    const reply = copy();
    // Some replies, such as a bucket's policy, are no document of their protocol.
    const isDocument =
      reply.ok &&
      bytes
        .toString("utf8", 0, 20)
        .trim()
        .startsWith(/json/.test(call.protocol) ? "{" : "<");
    if (isDocument) onReply?.(call.action, copy().body);
    const paths = absent.flatMap(({ operation, path }) => (operation === call.action ? path : []));
    if (isDocument && paths.length > 0) sift(reply.body, (path) => paths.includes(path));
    return reply;
  });
  return thinning;
}
