import { tagFilter } from "../model/ignored-tags";
import { ledgerEntry, type LedgerEntry } from "../model/ledger";
import { inherited, keyOf, type Verdict, type Resource, type Sighting } from "../model/resource";
import type { Settings } from "../model/selection";
import { normalise } from "./normalise";

/** Normalises each sighting's config. One that cannot be written goes in the ledger, and its children with it. */
export function normaliseAll(
  sightings: readonly Sighting[],
  ignoreTags: Settings["ignoreTags"],
): { resources: Resource[]; ledger: LedgerEntry[] } {
  const isIgnoredTag = tagFilter({ ignoreTags });
  const resources: Resource[] = [];
  const ledger: LedgerEntry[] = [];
  const lost = new Map<string | undefined, Verdict>();
  for (const { body, tags, traits, verdict, ...identity } of sightings) {
    const unread: Verdict = { kind: "failed", reason: "the provider did not read it" };
    const result = lost.get(identity.parent) ?? (body ? normalise({ ...identity, ...body }, isIgnoredTag) : unread);
    if ("kind" in result) {
      ledger.push(ledgerEntry(identity, result));
      lost.set(keyOf(identity), inherited(identity, result));
    } else {
      resources.push(result);
    }
  }
  return { resources, ledger };
}
