import { generatorIndex } from "../../generators/index.generated";
import { groupBy } from "../model/collections";
import type { Listener } from "../model/events";
import { ledgerEntry, everyType, wholeListing, type LedgerEntry } from "../model/ledger";
import type { NamedObject } from "../model/named";
import { inherited, keyOf, type Verdict, type Sighting } from "../model/resource";
import { AccountScan, withAncestors } from "../survey/discover/scan";
import type { Scope } from "../survey/scope";
import { marksOf, type Holding, type Part } from "../terraform/holdings";

/** A rule or a route of a state that matches no live object, with the reason. */
export interface LostPart {
  readonly part: Part;
  readonly verdict: Verdict;
}

interface FoundParts {
  readonly byHolding: ReadonlyMap<Holding, { readonly named: NamedObject[]; readonly lost: LostPart[] }>;
  /** The rules, routes and settings that the same parents have in AWS and not in the state. */
  readonly ledger: readonly LedgerEntry[];
}

/** Finds the live object of each rule, route and setting, which a state describes without naming it. */
export async function findParts(holdings: readonly Holding[], scope: Scope, listener: Listener): Promise<FoundParts> {
  const types = new Set(holdings.flatMap(({ parts }) => parts.map(({ type }) => type)));
  const generators = await Promise.all(generatorIndex.filter(({ type }) => types.has(type)).map((one) => one.load()));
  const lineOf = new Map(generators.map((one) => [one.type, withAncestors([one]).map(({ type }) => type)]));
  const scan = new AccountScan(scope, generators, listener);
  const { sightings, ledger } = await scan.run();
  const byMark = groupBy(
    sightings.flatMap((sighting) =>
      [...new Set(marksOf(sighting, sighting.body?.config))].map((mark) => ({ mark, sighting })),
    ),
    ({ mark }) => mark,
  );
  const children = groupBy(sightings, ({ parent }) => parent);
  const withMark = (mark: string): Sighting[] => (byMark.get(mark) ?? []).map(({ sighting }) => sighting);
  const parentOf = ({ type, parentId }: Part): Sighting | undefined =>
    (lineOf.get(type) ?? []).slice(0, -1).flatMap((parentType) => withMark(`${parentType} ${parentId}`))[0];

  const whyLost = (part: Part, region = ""): Verdict => {
    const parent = parentOf(part);
    if (parent?.verdict && parent.verdict.kind !== "default") return inherited(parent, parent.verdict);
    const unread = parent
      ? children.get(keyOf(parent))?.find(({ type, verdict }) => type === part.type && verdict?.kind === "failed")
          ?.verdict
      : (ledger.find(({ type, id }) => id === wholeListing && lineOf.get(part.type)?.includes(type)) ??
        ledger.find((entry) => entry.type === everyType && entry.region === region));
    const reason = unread?.reason ?? (parent ? undefined : scope.connection.unreachable[region]);
    return reason ? { kind: "failed", reason } : { kind: "deleted", reason: "it does not exist" };
  };

  const held = new Set<Sighting>();
  const parents = new Set<Sighting | undefined>();
  const resolve = ({ parts, region }: Holding): { named: NamedObject[]; lost: LostPart[] } => {
    const live = new Set<Sighting>();
    const lost = parts.flatMap((part) => {
      parents.add(parentOf(part));
      const matches = withMark(part.mark).filter(({ verdict }) => part.label || verdict?.kind !== "default");
      for (const match of matches) [live, held].forEach((set) => set.add(match));
      const verdict = matches.length > 0 ? undefined : whyLost(part, region);
      return verdict && (part.label || verdict.kind === "failed") ? { part, verdict } : [];
    });
    return { named: [...live].map(({ type, importId, region }) => ({ type, importId, region })), lost };
  };
  const byHolding = new Map(holdings.map((holding) => [holding, resolve(holding)]));

  const unheld: Verdict = { kind: "unselected", reason: "the terraformer tree does not hold it" };
  const others = [...parents]
    .flatMap((parent) => (parent && children.get(keyOf(parent))) ?? [])
    .filter((sighting) => !held.has(sighting) && sighting.verdict?.kind !== "failed");
  return { byHolding, ledger: others.map((sighting) => ledgerEntry(sighting, sighting.verdict ?? unheld)) };
}
