import * as z from "zod";
import { readVersioned, versionedJson, type StoredFormat } from "../files/input";
import { sortedBy } from "../model/collections";
import { accountSchema } from "../model/project";
import { selectionSchema, type Selection } from "../model/selection";
import { callKey, notRecorded, type Reply } from "./call";
import type { Connection } from "./connect";
import { decodeInPlace, encode } from "./reply-json";
import { Session } from "./session";

const format: StoredFormat = {
  name: "snapshot",
  maxMegabytes: 500,
  remedy: 'Record it again with "cdktf-reimport scan".',
  // Version 2 added the time and the provider's readings.
  migrations: [(content) => ({ ...content, readAt: undefined, readings: [] })],
};

const anyObject = z.custom<object>((value) => typeof value === "object" && value !== null, "expected an object");
const call = { service: z.string(), region: z.string(), operation: z.string(), input: anyObject };

const snapshotSchema = z.object({
  readAt: z.iso.datetime({ precision: 3 }).optional(),
  isResumed: z.literal(true).optional(),
  account: accountSchema,
  selection: selectionSchema,
  regions: z.array(z.string().regex(/^[a-z0-9-]+$/)),
  unreachable: z.record(z.string(), z.string()),
  calls: z.array(
    z.union([
      z.object({ ...call, output: anyObject }),
      z.object({ ...call, error: z.object({ name: z.string(), message: z.string() }) }),
    ]),
  ),
  readings: z.array(
    z.tuple([
      z.string(),
      z.discriminatedUnion("kind", [
        z.object({ kind: z.literal("read"), state: z.record(z.string(), z.unknown()) }),
        z.object({ kind: z.literal("missing") }),
        z.object({ kind: z.literal("failed"), reason: z.string(), isPassing: z.boolean() }),
      ]),
    ]),
  ),
});

/** The text of a snapshot of every call that the connection has made. */
export async function snapshotText(connection: Connection, selection: Selection): Promise<string> {
  const { account, regions, unreachable, session } = connection;
  const resumedFrom = session.checkpoint?.resumedFrom;
  const time = resumedFrom ? { readAt: resumedFrom, isResumed: true } : { readAt: connection.readAt };
  const calls = sortedBy(await session.recording(), callKey);
  const readings = sortedBy(connection.readings ?? [], ([key]) => key);
  return versionedJson(format, { ...time, account, selection, regions, unreachable, calls, readings }, encode);
}

export function openSnapshot(path: string): Connection {
  const { calls, selection, readings, ...rest } = readVersioned(format, path, snapshotSchema);
  const replies = new Map<string, Reply>(calls.map((entry) => [callKey(entry), entry]));
  // A call that the snapshot lacks is never sent.
  const session = new Session((call) => {
    const reply = replies.get(callKey(call));
    if (reply && "output" in reply) decodeInPlace(reply.output);
    return Promise.resolve(reply ?? { error: notRecorded });
  });
  return { ...rest, session, recorded: selection, readings: new Map(readings) };
}
