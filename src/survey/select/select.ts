import type { Listener } from "../../model/events";
import { ledgerEntry, taggedResource, type LedgerEntry } from "../../model/ledger";
import type { NamedObject } from "../../model/named";
import type { Managed } from "../../model/other-states";
import { keyOf, lastingKey, type Verdict, type Sighting } from "../../model/resource";
import { managerFinder } from "../../terraform/managers";
import type { SelectedTypes } from "../discover/discover";
import type { Scope } from "../scope";
import { selectByConditions } from "./by-conditions";
import { selectByName } from "./by-name";
import { filterConditions, unmatchedFilters } from "./filters";
import { mismatches } from "./mismatches";

export interface Selected {
  readonly selected: readonly Sighting[];
  readonly ledger: readonly LedgerEntry[];
  /** Each named object's sighting. One that is not selected has the verdict that says why. */
  readonly named: readonly (readonly [NamedObject, Sighting])[];
}

interface ProjectFacts {
  readonly held?: ReadonlySet<string>;
  readonly managed?: readonly Managed[];
  readonly listener: Listener;
}

/** Selects the objects that a scope names, and those of its types that pass its conditions. The rest go in the ledger. */
export function select(
  all: readonly Sighting[],
  namedKeys: readonly (readonly [NamedObject, string])[],
  { selection, heldOnly }: Scope,
  types: SelectedTypes,
  { held, managed = [], listener }: ProjectFacts,
): Selected {
  const isHeld = (sighting: Sighting): boolean => Boolean(held?.size && held.has(lastingKey(sighting)));
  const managerOf = managerFinder(managed);
  const managedBy = (sighting: Sighting, isNamed = false): Verdict | undefined => {
    const manager = managed.length === 0 || isHeld(sighting) ? undefined : managerOf(sighting, sighting.body?.config);
    // A named object is imported even if another state manages it, but never if this project already does.
    if (!manager || (isNamed && !manager.stack)) return undefined;
    const reason = manager.stack
      ? `this project manages it as ${manager.address}`
      : `it is managed as ${manager.address} in ${manager.state}`;
    return { kind: "owned", owner: "Terraform", reason };
  };
  const sightings = all.filter(({ type }) => type !== taggedResource);
  const tagged = all.filter(({ type }) => type === taggedResource);

  const byName = selectByName(sightings, namedKeys, selection);
  for (const [key, one] of byName) byName.set(key, { ...one, verdict: one.verdict ?? managedBy(one, true) });
  const isNamed = (one: Sighting): boolean =>
    byName.size > 0 && byName.has(keyOf(one)) && !byName.get(keyOf(one))?.verdict;

  // Keep a failed object whose children's types are selected, since its failure explains why they are missing.
  const isCandidate = (one: Sighting): boolean =>
    (one.verdict?.kind === "failed" ? types.lineage : types.selected).has(one.type) ||
    Boolean(selection.withDependencies && isNamed(one));
  const conditions = heldOnly ? [() => mismatches.excludes] : filterConditions(selection.filters, sightings);
  const byConditions = selectByConditions(sightings, selection, isCandidate, conditions, isHeld);
  const ofTypes = selection.filters ? sightings.filter(({ type }) => types.selected.has(type)) : [];
  for (const message of unmatchedFilters(selection.filters, ofTypes)) listener({ kind: "warning", message });

  const passing = new Set(byConditions.selected);
  const skipped = [...byConditions.selected, ...tagged].flatMap((one) => {
    const verdict = isNamed(one) ? undefined : (managedBy(one) ?? (passing.has(one) ? undefined : one.verdict));
    if (verdict) passing.delete(one);
    return verdict ? ledgerEntry(one, verdict) : [];
  });
  const refused = [...byName.values()].flatMap((one) => (one.verdict ? ledgerEntry(one, one.verdict) : []));
  return {
    selected: sightings.flatMap((one) => (isNamed(one) ? (byName.get(keyOf(one)) ?? []) : passing.has(one) ? one : [])),
    ledger: [...byConditions.ledger, ...skipped, ...refused],
    named: namedKeys.flatMap(([named, key]) => [byName.get(key) ?? []].flat().map((one) => [named, one] as const)),
  };
}
