import { sortedBy } from "../../model/collections";
import type { Forgotten } from "../../model/forgotten";
import { entryKey, type LedgerEntry } from "../../model/ledger";
import { fullAddress, type Project } from "../../model/project";
import { keyOf, lastingKey, type Identity, type ObjectId } from "../../model/resource";
import type { Survey } from "../../survey/survey";

/** Takes out of a survey what the project has forgotten, and the children that those objects have gained since. */
export function withoutForgotten(found: Survey, { forgotten = [], resources }: Project): Survey {
  if (forgotten.length === 0) return found;
  const byKey = new Map(forgotten.map((one) => [lastingKey(one), one]));
  const held = new Set(resources.map(lastingKey));
  const seen = new Map<string | undefined, Identity>(found.seen.map((one) => [keyOf(one), one]));
  const causeOf = (object: ObjectId | undefined): Forgotten | undefined =>
    !object || held.has(lastingKey(object))
      ? undefined
      : (byKey.get(lastingKey(object)) ?? causeOf(seen.get(seen.get(keyOf(object))?.parent)));
  const entryFor = (object: ObjectId): LedgerEntry | undefined => {
    const cause = causeOf(object);
    return cause && forgottenEntry(object, cause);
  };
  // A failure to read a forgotten object is of no concern either.
  const judged = (entry: LedgerEntry): LedgerEntry =>
    (entry.status !== "skipped" && entryFor({ ...entry, importId: entry.id })) || entry;
  return {
    ...found,
    resources: found.resources.filter((resource) => !causeOf(resource)),
    ledger: [...found.ledger.map(judged), ...found.resources.flatMap((resource) => entryFor(resource) ?? [])],
    named: found.named.map((result) => {
      const entry = result.resource && entryFor(result.resource);
      return entry ? { named: result.named, entry } : result;
    }),
  };
}

/** A resource that an edit kept in the code is not forgotten. */
export function stillForgotten(forgotten: readonly Forgotten[], resources: readonly ObjectId[]): Forgotten[] {
  const held = new Set(forgotten.length > 0 ? resources.map(keyOf) : []);
  return sortedBy(
    forgotten.filter((one) => !held.has(keyOf(one))),
    keyOf,
  );
}

/** The ledger with an entry for each forgotten object, whether or not a run has looked for it. */
export function withForgottenEntries(ledger: readonly LedgerEntry[], forgotten: readonly Forgotten[]): LedgerEntry[] {
  const entries = [...ledger, ...forgotten.map((one) => forgottenEntry(one, one))];
  return sortedBy(new Map(entries.map((entry) => [entryKey(entry), entry])).values(), entryKey);
}

function forgottenEntry({ account, region, type, importId: id }: ObjectId, cause: Forgotten): LedgerEntry {
  const address = fullAddress(cause);
  const what = type === cause.type ? "you had the project forget it" : `it belongs to the forgotten ${address}`;
  const reason = `${what}; "cdktf-reimport forget DIR --undo ${address}" lets an import take it again`;
  return { account, region, type, id, status: "skipped", code: "forgotten", reason };
}
