import { secretValueTypes } from "../../../generators/tables/named-types";
import type { Listener } from "../../model/events";
import { keyOf, lastingKey, type Verdict, type Sighting } from "../../model/resource";
import { selectedEntries } from "../generators";
import type { Resolved } from "../resolve";
import { selectsByType, type Scope } from "../scope";
import { secretInState, withReading } from "./describe-state";
import { readingsOf } from "./reader";

/** Has the provider read each object that no generator describes, and that the scope may go on to select. */
export async function readWithProvider(
  resolved: Resolved,
  scope: Scope,
  { held, listener }: { readonly held?: ReadonlySet<string>; readonly listener: Listener },
): Promise<readonly Sighting[]> {
  const unread = new Set(toRead(resolved, scope, held));
  if (unread.size === 0) return resolved.sightings;
  const namedKeys = new Set(resolved.keys.map(([, key]) => key));
  const isSecret = ({ type }: Sighting): boolean => secretValueTypes.includes(type);
  const allowed = new Set([...unread].filter((one) => !isSecret(one) || namedKeys.has(keyOf(one))));
  for (const { type, importId } of [...allowed].filter(isSecret)) {
    listener({ kind: "warning", message: `${type} ${importId}: ${secretInState}` });
  }
  const readings = await readingsOf([...allowed], scope.connection, listener);
  return resolved.sightings.map((sighting) => {
    if (!unread.has(sighting)) return sighting;
    if (!allowed.has(sighting)) return { ...sighting, verdict: keptSecret };
    const reading = readings.get(keyOf(sighting));
    const isAskedFor = namedKeys.has(keyOf(sighting)) || held?.has(lastingKey(sighting));
    return reading ? withReading(sighting, reading, isAskedFor) : { ...sighting, verdict: notInSnapshot };
  });
}

const keptSecret: Verdict = {
  kind: "unselected",
  reason: "its state would hold a secret's value; name it with --id to import it",
};
const notInSnapshot: Verdict = {
  kind: "not-recorded",
  reason: "the snapshot does not hold the provider's reading of it; scan again",
};

/** Unless its listing gave them, an object's tags and VPC are known only once it is read. */
function toRead({ sightings, keys }: Resolved, scope: Scope, held: ReadonlySet<string> | undefined): Sighting[] {
  const { selection } = scope;
  const types = new Set(selectsByType(scope) ? selectedEntries(selection).map(({ type }) => type) : []);
  const named = new Set(keys.map(([, key]) => key));
  const families = new Set<string | undefined>(keys.flatMap(([{ withChildren }, key]) => (withChildren ? key : [])));
  return sightings.filter((sighting) => {
    if (families.has(sighting.parent)) families.add(keyOf(sighting));
    if (sighting.body && selection.readWith !== "provider") return false;
    const isAskedFor = named.has(keyOf(sighting)) || held?.has(lastingKey(sighting));
    const kind = sighting.verdict?.kind;
    const isOpen =
      kind === undefined ||
      (kind === "default" && (selection.includeDefaults ?? isAskedFor)) ||
      (kind === "secret" && selection.includeSecureStrings);
    const isWanted = named.has(keyOf(sighting)) || types.has(sighting.type) || families.has(sighting.parent);
    return isOpen && (isWanted || selection.withDependencies);
  });
}
