import type { Connection, NetworkOptions } from "../../aws/connect";
import { ReimportError } from "../../model/errors";
import type { Listener } from "../../model/events";
import { keyOf, type Identity } from "../../model/resource";
import { isState, type Reading } from "../../model/state";
import { findTerraform } from "../../terraform/binary";
import { endpointEnv, withObjectReader } from "../../terraform/object-reader";
import { isLeftToProvider } from "../generators";
import { namedIn, type Scope } from "../scope";

/** A scope that names what only the provider can read is pointless without Terraform, so it stops before the scan. */
export async function requireTerraform(scope: Scope): Promise<void> {
  const { connection, selection } = scope;
  const types = [...new Set(namedIn(scope).flatMap((named) => (isLeftToProvider(named) ? named.type : [])))];
  const subject = selection.readWith === "provider" ? "every type" : subjectOf(types);
  if (connection.network && subject) await findTerraform(connection.network, `to read ${subject}`);
}

function subjectOf(types: readonly string[]): string {
  return types.length > 3 ? `${types.length} types` : types.join(", ");
}

/** What the provider makes of these objects, now or when the snapshot was recorded. */
export async function readingsOf(
  objects: readonly Identity[],
  connection: Connection,
  listener: Listener,
): Promise<ReadonlyMap<string, Reading>> {
  const { network, readings, session } = connection;
  if (!network) return readings ?? new Map();
  const found = new Map<string, Reading>();
  for (const key of objects.map(keyOf)) {
    const state = session.checkpoint?.recall(key);
    if (isState(state)) found.set(key, { kind: "read", state });
  }
  const unread = objects.filter((object) => !found.has(keyOf(object)));
  if (unread.length > 0)
    for (const [key, reading] of await readLive(unread, connection, network, listener)) found.set(key, reading);
  for (const [key, reading] of found) readings?.set(key, reading);
  return found;
}

async function readLive(
  objects: readonly Identity[],
  { account, session }: Connection,
  network: NetworkOptions,
  listener: Listener,
): Promise<Map<string, Reading>> {
  const keep = (key: string, reading: Reading): void => {
    if (reading.kind === "read") session.checkpoint?.keep(key, reading.state);
  };
  const subject = subjectOf([...new Set(objects.map(({ type }) => type))]);
  try {
    const binary = await findTerraform(network, "to read this type");
    listener({ kind: "notice", message: `The Terraform provider reads ${subject}, so this needs ${binary}.` });
    const terraform = { binary, env: endpointEnv(network), pace: network.pace };
    return await withObjectReader(terraform, listener, (read) => read(account, objects, keep));
  } catch (error) {
    if (!(error instanceof ReimportError)) throw error;
    // The types that need no provider are still imported, and these stand in the ledger with their ids.
    listener({ kind: "warning", message: `${objects.length} objects of ${subject} were not read. ${error.message}` });
    const reason = error.code === "terraform-missing" ? "Terraform is not installed" : "the provider did not start";
    const unread: Reading = { kind: "failed", reason: `only the provider can read it, and ${reason}`, isPassing: true };
    return new Map(objects.map((object) => [keyOf(object), unread]));
  }
}
