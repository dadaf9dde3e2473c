import { adoptingStacks, withTakenIds, type Adoption } from "../cloudformation/adopt/selection";
import type { Listener } from "../model/events";
import { entryKey, ledgerEntry } from "../model/ledger";
import type { Fate } from "../model/named";
import { keyOf } from "../model/resource";
import type { Selection, Settings } from "../model/selection";
import type { Update } from "../project/reconcile";
import { normaliseAll } from "../shape/normalise-all";
import { goneTest } from "./gone";
import { parseIds } from "./ids";
import { takesByType, type Job } from "./job";
import { withReaderFor } from "./read";
import { take, type Take } from "./take";

export interface Survey extends Omit<Update, "remove" | "settings"> {
  /** From each code package's path in the project to where AWS serves it. */
  readonly archives: ReadonlyMap<string, string | undefined>;
  /** What became of each of the jobs' named objects, in their order. */
  readonly fates: readonly Fate[];
  readonly adoptions: readonly Adoption[];
}

/** Reads the accounts and leaves what their selections take, normalised, with a ledger of the rest. */
export async function survey(asked: readonly Job[], settings: Settings, listener: Listener): Promise<Survey> {
  for (const connection of new Set(asked.map((job) => job.connection))) {
    listener({ kind: "account", account: connection.account.id, regions: connection.regions });
  }
  const adopting = await Promise.all(asked.map((job) => adoptingStacks(job, listener)));
  const jobs = adopting.map(({ job }) => job);
  const archives = new Map<string, string | undefined>();
  const takes: Take[] = [];
  await withReaderFor(jobs, listener, async (read) => {
    for (const job of jobs) {
      const found = await take(job, { listener, onArchive: (path, url) => archives.set(path, url) }, job.live && read);
      if (found.taken.length === 0 && takesByType(job)) warnOfNoMatch(job, listener);
      takes.push(found);
    }
  });

  const taken = new Map(takes.flatMap((found) => found.taken).map((sighting) => [keyOf(sighting), sighting]));
  const normalised = normaliseAll([...taken.values()], settings);
  const fates = fatesOf(takes, normalised);
  const isNew = asked.some(({ selection, isStored, named }) => selection.ids && !isStored && !named);
  const unstored = new Set(fates.flatMap((fate) => (isNew && fate.kind !== "taken" ? entryKey(fate.entry) : [])));
  return {
    resources: normalised.resources,
    ledger: [...takes.flatMap(({ ledger }) => ledger), ...normalised.ledger].map((entry) =>
      unstored.has(entryKey(entry)) ? { ...entry, lapses: true } : entry,
    ),
    seen: takes.flatMap(({ inventory }) => inventory.sightings.map(({ body, tags, outcome, ...identity }) => identity)),
    listings: new Set(takes.flatMap(({ listings }) => listings)),
    isGone: goneTest(takes.map(({ inventory }) => inventory)),
    accounts: jobs.map(({ connection }) => connection.account),
    selections: asked.flatMap(({ selection, isStored, named }, n) => {
      if (isStored || named) return [];
      return selection.cloudformationStacks
        ? withTakenIds(selection, takes[n]?.taken ?? [])
        : toStore(selection, fates);
    }),
    adoptions: adopting.flatMap(({ adoptions }) => adoptions),
    archives,
    fates,
  };
}

function warnOfNoMatch({ connection, selection }: Job, listener: Listener): void {
  const narrowed = selection.vpcs ?? selection.tags ?? selection.resources;
  const message = `${narrowed ? "The selection matched nothing" : "There is nothing"} to import in account ${connection.account.id}.`;
  listener({ kind: "warning", message });
}

function fatesOf(takes: readonly Take[], normalised: ReturnType<typeof normaliseAll>): Fate[] {
  const resources = new Map(normalised.resources.map((resource) => [keyOf(resource), resource]));
  const refused = new Map(normalised.ledger.map((entry) => [entryKey(entry), entry]));
  return takes
    .flatMap(({ named }) => named)
    .flatMap(([named, sighting]): Fate | [] => {
      const resource = resources.get(keyOf(sighting));
      if (resource) return { named, kind: "taken", resource };
      const entry = sighting.outcome ? ledgerEntry(sighting, sighting.outcome) : refused.get(keyOf(sighting));
      return entry ? { named, kind: sighting.outcome?.kind === "deleted" ? "missing" : "left", entry } : [];
    });
}

/** Without the ids that gave nothing, or a mistyped one would be tried on every later run. */
function toStore(selection: Selection, fates: readonly Fate[]): Selection | [] {
  if (!selection.ids) return selection;
  const taken = new Set(fates.flatMap(({ kind, named }) => (kind === "taken" ? JSON.stringify(named) : [])));
  const parsed = parseIds(selection.ids);
  const ids = selection.ids.filter((_, n) => taken.has(JSON.stringify(parsed[n])));
  if (ids.length > 0) return { ...selection, ids };
  return selection.resources ? { ...selection, ids: undefined } : [];
}
