import { deploySeries } from "../../generators/tables/revisions";
import { ledgerEntry, type LedgerEntry } from "../model/ledger";
import type { Placed } from "../model/project";
import { listingOf, type ObjectId, type Resource } from "../model/resource";
import { block } from "../model/value";
import { forEachString } from "../model/walk";
import { holderFinder } from "./holders";

function seriesOf(object: ObjectId): string | undefined {
  const series = deploySeries(object.type, object.importId);
  return series && `${listingOf(object)}/${series}`;
}

/**
 * Leaves out what a later deploy made, such as a stage's next deployment, where the project has an earlier one. Each
 * deploy would otherwise add a resource. `held` are the project's resources that still exist.
 */
export function withoutLaterDeploys(
  found: readonly Resource[],
  held: readonly Placed[],
): { resources: readonly Resource[]; ledger: LedgerEntry[] } {
  const heldSeries = new Set(held.flatMap((resource) => seriesOf(resource) ?? []));
  if (heldSeries.size === 0) return { resources: found, ledger: [] };
  const holderOf = holderFinder(held);
  const added = found.filter((resource) => !holderOf(resource));
  const needed = new Set<string>();
  for (const { config } of added) forEachString(config, (text) => needed.add(text));
  const later = new Set(
    added.filter(
      (one) => heldSeries.has(seriesOf(one) ?? "") && !Object.values(one.exposes).some((id) => needed.has(id)),
    ),
  );
  const laterIds = new Set<unknown>([...later].flatMap(({ exposes }) => Object.values(exposes)));

  // A resource that now points at the later object keeps pointing at the earlier one. An apply ignores that argument,
  // but a rebuild needs it to name a resource of the project.
  const withEarlier = (resource: Resource): Resource => {
    const earlier = holderOf(resource)?.config.fields ?? {};
    const kept = Object.entries(earlier).filter(
      ([name]) => resource.ignore?.[name] && laterIds.has(resource.config.fields[name]),
    );
    return kept.length > 0
      ? { ...resource, config: block({ ...resource.config.fields, ...Object.fromEntries(kept) }) }
      : resource;
  };
  const reason = "a deploy made it after the project imported an earlier one";
  return {
    resources: found.filter((resource) => !later.has(resource)).map(withEarlier),
    ledger: [...later].map((resource) => ledgerEntry(resource, { kind: "owned", owner: "your deploys", reason })),
  };
}
