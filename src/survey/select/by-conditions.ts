import { ledgerEntry, type LedgerEntry } from "../../model/ledger";
import { inherited, type Verdict, type Sighting } from "../../model/resource";
import type { Selection } from "../../model/selection";
import { Family } from "./family";
import { mismatches } from "./mismatches";
import { tagMatcher } from "./tag-patterns";

/** A further condition on what is selected. It gives the reason to leave an object out. */
type Filter = (sighting: Sighting) => string | undefined;

/**
 * Divides one account's sightings into what is selected and what goes in the ledger. Children follow their parent.
 * Objects that `isCandidate` refuses were scanned only in order to judge the others, and are passed over in silence.
 */
export function selectByConditions(
  sightings: readonly Sighting[],
  selection: Selection,
  isCandidate: (sighting: Sighting) => boolean,
  filters: readonly Filter[],
  isHeld: (sighting: Sighting) => boolean,
): { selected: Sighting[]; ledger: LedgerEntry[] } {
  const family = new Family(sightings);
  const excluded = exclusion(selection, family);
  const conditions: Filter[] = [({ leftOut }) => leftOut, ...filters, ...inclusion(selection, family)];

  const barred = new Map<Sighting, Verdict | undefined>();
  const unwanted = new Map<Sighting, Verdict | undefined>();
  // A resource of the project stays selected when it no longer passes the filters, and so do its children.
  const exempt = new Set<Sighting | undefined>();
  for (const sighting of sightings) {
    const parent = family.parentOf(sighting);
    const parentBar = parent && barred.get(parent);
    const isHeldDefault = sighting.verdict?.kind === "default" && isHeld(sighting);
    const own = isHeldDefault || overruled(sighting.verdict, selection) ? undefined : sighting.verdict;
    const inheritedBar = parent && parentBar && own?.kind !== "owned" ? inherited(parent, parentBar) : undefined;
    const [excludedBy, mismatch] = [excluded(sighting), conditions.map((test) => test(sighting)).find(Boolean)];
    if ((excludedBy ?? mismatch) && (isHeld(sighting) || exempt.has(parent))) exempt.add(sighting);
    barred.set(sighting, inheritedBar ?? unselected(exempt.has(sighting) ? undefined : excludedBy) ?? own);
    unwanted.set(sighting, unselected(exempt.has(sighting) ? undefined : mismatch));
  }

  const free = (sighting: Sighting): boolean => !barred.get(sighting);
  const passing = sightings.filter((sighting) => isCandidate(sighting) && !unwanted.get(sighting));
  const wanted = new Set(selection.withDependencies ? family.withDependencies(passing, free) : passing);
  const ledger = sightings.flatMap((sighting) => {
    const bar = barred.get(sighting);
    if (wanted.has(sighting)) return bar ? ledgerEntry(sighting, bar) : [];
    const verdict = bar?.kind === "owned" ? bar : unwanted.get(sighting);
    return verdict && isCandidate(sighting) ? ledgerEntry(sighting, verdict) : [];
  });
  return { selected: sightings.filter((sighting) => wanted.has(sighting) && free(sighting)), ledger };
}

function unselected(reason: string | undefined): Verdict | undefined {
  return reason === undefined ? undefined : { kind: "unselected", reason };
}

function overruled(verdict: Verdict | undefined, selection: Selection): boolean {
  return Boolean(
    (verdict?.kind === "default" && selection.includeDefaults) ||
    (verdict?.kind === "secret" && selection.includeSecureStrings),
  );
}

function exclusion({ excludeTags = [] }: Selection, family: Family): Filter {
  const matchers = excludeTags.map(tagMatcher);
  return (sighting) =>
    matchers.some((matches) => matches(family.tagsOf(sighting))) ? mismatches.excludedTag : undefined;
}

function inclusion({ tags = [], vpcs }: Selection, family: Family): Filter[] {
  const matchers = tags.map(tagMatcher);
  const byTag: Filter = (sighting) =>
    matchers.every((matches) => matches(family.tagsOf(sighting))) ? undefined : mismatches.tag;
  const byVpc: Filter = (sighting) =>
    !vpcs || family.vpcsOf(sighting).some((id) => vpcs.includes(id)) ? undefined : mismatches.vpc;
  // An object that could not be read has no known tags or VPC, so these filters must not rule it out.
  const unknown = (sighting: Sighting): boolean => sighting.verdict?.kind === "failed" && !sighting.parent;
  return [byTag, byVpc].map((filter) => (sighting) => (unknown(sighting) ? undefined : filter(sighting)));
}
