import type { Listener } from "../model/events";
import { entryKey, ledgerEntry, type LedgerEntry } from "../model/ledger";
import type { Findables } from "../model/lookup";
import type { NamedResult } from "../model/named";
import type { Managed } from "../model/other-states";
import { keyOf, lastingKey, type Identity, type Resource, type Sighting } from "../model/resource";
import type { Settings } from "../model/selection";
import { normaliseAll } from "../shape/normalise-all";
import { discover, type Discovered } from "./discover/discover";
import { findables } from "./findable";
import { goneTest } from "./gone";
import { readWithProvider } from "./provider/read";
import { requireTerraform } from "./provider/reader";
import { resolveNamed } from "./resolve";
import { isResumed, resumably, type Resumption } from "./resume";
import { namedIn, type Scope } from "./scope";
import { select, type Selected } from "./select/select";

interface SurveyRequest {
  readonly scopes: readonly Scope[];
  /** The lasting keys of the objects that the project holds. They are read even if they no longer pass a filter. */
  readonly held?: ReadonlySet<string>;
  /** What other Terraform resources manage, which is skipped. */
  readonly managed?: readonly Managed[];
  readonly ignoreTags?: Settings["ignoreTags"];
  /** Resume an unfinished survey of the same scopes, and let a later run resume this one. */
  readonly resume?: Resumption | undefined;
  readonly listener: Listener;
}

export interface Survey {
  /** What was selected, normalised. */
  readonly resources: readonly Resource[];
  /** Every other object, and every listing that failed. */
  readonly ledger: readonly LedgerEntry[];
  /** Every object that was seen, whether or not it was selected. */
  readonly seen: readonly Identity[];
  readonly findables: Findables;
  /** The listings that the ledger accounts for. */
  readonly listings: ReadonlySet<string>;
  /** Whether AWS no longer has a resource, or `undefined` if this survey cannot tell. */
  readonly isGone: (resource: Resource) => boolean | undefined;
  /** From each code package's path in the project to where AWS serves it. */
  readonly archives: ReadonlyMap<string, string | undefined>;
  /** What became of each object that a scope names. */
  readonly named: readonly NamedResult[];
}

/** Reads accounts, and divides what it sees into resources to import and a ledger of the rest. */
export function survey(request: SurveyRequest): Promise<Survey> {
  const { scopes, resume, listener } = request;
  return resume ? resumably(scopes, resume, listener, () => surveyAll(request)) : surveyAll(request);
}

async function surveyAll(request: SurveyRequest): Promise<Survey> {
  const parts: (Discovered & Selected)[] = [];
  for (const scope of request.scopes) await requireTerraform(scope);
  for (const scope of request.scopes) parts.push(await surveyScope(scope, request));
  const selected = new Map(parts.flatMap((part) => part.selected).map((sighting) => [keyOf(sighting), sighting]));
  const normalised = normaliseAll([...selected.values()], request.ignoreTags);
  return {
    resources: normalised.resources,
    ledger: [...parts.flatMap(({ ledger }) => ledger), ...normalised.ledger],
    seen: parts.flatMap(({ sightings }) =>
      sightings.map(({ body, tags, traits, verdict, leftOut, ...identity }) => identity),
    ),
    findables: findables(parts),
    listings: new Set(parts.flatMap(({ accounted }) => accounted)),
    isGone: goneTest(parts, new Set(request.scopes.filter(isResumed).map(({ connection }) => connection.account.id))),
    archives: new Map(parts.flatMap(({ archives }) => [...archives])),
    named: namedResults(parts, normalised),
  };
}

async function surveyScope(scope: Scope, request: SurveyRequest): Promise<Discovered & Selected> {
  const discovered = await discover(scope, request.held ?? new Set(), request.listener);
  const resolved = resolveNamed(namedIn(scope), discovered, scope);
  const read = await readWithProvider(resolved, scope, request);
  const namedKeys = new Set(resolved.keys.map(([, key]) => key));
  const isVouchedFor = (one: Sighting): boolean => namedKeys.has(keyOf(one)) || !!request.held?.has(lastingKey(one));
  const sightings = [...read, ...discovered.unclaimed(read)].map((one) => discovered.judgeOwner(one, isVouchedFor));
  const selected = select(sightings, resolved.keys, scope, discovered.types, request);
  const isLooking = discovered.types.selected.size > 0 && !scope.heldOnly;
  if (selected.selected.length === 0 && isLooking) warnOfNoMatch(scope, request.listener);
  return { ...discovered, ...selected, sightings, ledger: [...discovered.failures, ...selected.ledger] };
}

function warnOfNoMatch({ connection, selection }: Scope, listener: Listener): void {
  const narrowed = selection.vpcs ?? selection.tags ?? selection.resources;
  const message = `${narrowed ? "The selection matched nothing" : "There is nothing"} to import in account ${connection.account.id}.`;
  listener({ kind: "warning", message });
}

function namedResults(parts: readonly Selected[], normalised: ReturnType<typeof normaliseAll>): NamedResult[] {
  const named = parts.flatMap((part) => part.named);
  const resources = new Map(named.length > 0 ? normalised.resources.map((one) => [keyOf(one), one]) : []);
  const refused = new Map(normalised.ledger.map((entry) => [entryKey(entry), entry]));
  const entryFor = (sighting: Sighting): LedgerEntry | undefined =>
    sighting.verdict ? ledgerEntry(sighting, sighting.verdict) : refused.get(keyOf(sighting));
  return named.flatMap(([named, sighting]): NamedResult | [] => {
    const [resource, entry] = [resources.get(keyOf(sighting)), entryFor(sighting)];
    return resource ? { named, resource } : entry ? { named, entry } : [];
  });
}
