import { ledgerEntry, type LedgerEntry } from "../model/ledger";
import type { NamedObject } from "../model/named";
import { keyOf, type Sighting } from "../model/resource";
import type { Selection } from "../model/selection";
import { filterConditions } from "./filters/match";
import type { Job } from "./job";
import { pickNamed } from "./pick-named";
import { select } from "./select";

export interface Chosen {
  readonly taken: readonly Sighting[];
  readonly ledger: readonly LedgerEntry[];
  /** Each named object's sighting, with the outcome that bars it, if any. */
  readonly named: readonly (readonly [NamedObject, Sighting])[];
}

export type Chooser = (sightings: readonly Sighting[], selection: Selection) => Chosen;

/** Takes a job's named objects, and what a selection picks of the rest unless another state manages it. */
export function chooser(
  job: Job,
  namedKeys: readonly (readonly [NamedObject, string])[],
  isAskedFor: (sighting: Sighting) => boolean,
): Chooser {
  return (sightings, selection) => {
    const picked = pickNamed(sightings, namedKeys, selection);
    for (const [key, one] of picked) {
      const outcome = one.outcome ? undefined : job.managedElsewhere?.(one, true);
      if (outcome) picked.set(key, { ...one, outcome });
    }
    const isTakenByName = (one: Sighting): boolean => picked.has(keyOf(one)) && !picked.get(keyOf(one))?.outcome;
    const isWanted = (one: Sighting): boolean =>
      isAskedFor(one) || Boolean(selection.withDependencies && isTakenByName(one));
    const selected = select(sightings, selection, isWanted, filterConditions(selection.filters, sightings), job.isHeld);
    const wanted = new Set(selected.taken);
    const managed = selected.taken.flatMap((one) => {
      const outcome = isTakenByName(one) ? undefined : job.managedElsewhere?.(one);
      if (outcome) wanted.delete(one);
      return outcome ? ledgerEntry(one, outcome) : [];
    });
    const barred = [...picked.values()].flatMap((one) => (one.outcome ? ledgerEntry(one, one.outcome) : []));
    return {
      taken: sightings.flatMap((one) =>
        isTakenByName(one) ? (picked.get(keyOf(one)) ?? []) : wanted.has(one) ? one : [],
      ),
      ledger: [...selected.ledger, ...managed, ...barred],
      named: namedKeys.flatMap(([object, key]) => [picked.get(key) ?? []].flat().map((one) => [object, one] as const)),
    };
  };
}
