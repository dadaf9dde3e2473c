import { groupBy } from "../model/collections";
import type { Correction } from "../model/correction";
import { messageOf } from "../model/errors";
import type { Listener } from "../model/events";
import { tagFilter, type TagFilter } from "../model/ignored-tags";
import { ledgerEntry, type LedgerEntry } from "../model/ledger";
import { argumentOf } from "../model/omission";
import type { Project } from "../model/project";
import { keyOf, type Resource } from "../model/resource";
import type { Reading, State } from "../model/state";
import { fromPlain } from "../model/value";
import { sameValue, valueAt, withDisputed, withDropped, withIgnored, withLiveValue } from "../shape/correct";
import { bodyOf } from "../survey/provider/describe-state";
import type { Scope } from "../survey/scope";
import type { Survey } from "../survey/survey";
import { findTerraform } from "../terraform/binary";
import { endpointEnv, withObjectReader } from "../terraform/object-reader";

/** The resource as a correction leaves it, or `undefined` if the correction does not fit or is not needed. */
export function corrected<Target extends Resource>(
  resource: Target,
  correction: Exclude<Correction, { kind: "excluded" }>,
  state: State | undefined,
  isIgnoredTag: TagFilter,
): Target | undefined {
  const { argument } = correction;
  switch (correction.kind) {
    case "ignored":
      return resource.ignore?.[argument] ? undefined : withIgnored(resource, argument);
    case "dropped":
      return sameValue(correction.value, valueAt(resource.config, argument))
        ? withDropped(resource, argument)
        : undefined;
    case "disputed":
      return sameValue(correction.value, resource.config.fields[argumentOf(argument)] ?? null)
        ? withDisputed(resource, argument)
        : undefined;
    case "live": {
      const raw = correction.verbatim ? state?.[argument] : undefined;
      const verbatim = typeof raw === "object" || raw === undefined ? undefined : fromPlain(raw);
      return state && withLiveValue(resource, { argument, verbatim }, bodyOf(resource, state), isIgnoredTag);
    }
  }
}

/** Applies a project's corrections to what a survey found, and drops those that no longer fit. */
export async function withCorrections(
  found: Survey,
  project: Project,
  scopes: readonly Scope[],
  listener: Listener,
): Promise<Survey & { corrections?: Correction[] }> {
  if (project.corrections.length === 0) return found;
  const byKey = groupBy(project.corrections, ({ key }) => key);
  const toRead = found.resources.filter((resource) => byKey.get(keyOf(resource))?.some(needsReading));
  const readings = await readAgain(toRead, scopes, listener);
  const isIgnoredTag = tagFilter(project.settings);
  const ledger: LedgerEntry[] = [...found.ledger];

  const resources = found.resources.flatMap((original) => {
    const key = keyOf(original);
    const reading = readings.get(key);
    const fitting: Correction[] = [];
    let resource = original;
    for (const correction of byKey.get(key) ?? []) {
      if (correction.kind === "excluded") {
        const fits = correction.value ? sameValue(correction.value, resource.config) : reading?.kind !== "read";
        if (!fits) continue;
        ledger.push(ledgerEntry(original, { kind: "unsupported", reason: correction.reason }));
        return [];
      }
      if (correction.kind === "live" && reading?.kind !== "read") {
        // The correction needs the provider's value. Without it, report a failure and leave the code as it is.
        const cause = reading?.kind === "failed" ? reading.reason : "the provider does not find it";
        ledger.push(ledgerEntry(original, { kind: "failed", reason: `${correction.argument} was not read: ${cause}` }));
        return [];
      }
      const next = corrected(resource, correction, reading?.kind === "read" ? reading.state : undefined, isIgnoredTag);
      if (next) fitting.push(correction);
      resource = next ?? resource;
    }
    if (byKey.has(key)) byKey.set(key, fitting);
    return resource;
  });
  return { ...found, resources, ledger, corrections: [...byKey.values()].flat() };
}

function needsReading(correction: Correction): boolean {
  return correction.kind === "live" || (correction.kind === "excluded" && !correction.value);
}

async function readAgain(
  resources: readonly Resource[],
  scopes: readonly Scope[],
  listener: Listener,
): Promise<Map<string, Reading>> {
  const unread = (reason: string): Map<string, Reading> =>
    new Map(resources.map((resource) => [keyOf(resource), { kind: "failed", reason, isPassing: true }]));
  const options = scopes.find(({ connection }) => connection.network)?.connection.network;
  if (!options || resources.length === 0) return unread("it comes from the provider, which a snapshot cannot serve");
  const binary = await findTerraform(options, "to repeat what verify --fix corrected").catch((error: unknown) => ({
    error,
  }));
  if (typeof binary !== "string") return unread(messageOf(binary.error));
  return withObjectReader({ binary, env: endpointEnv(options), pace: options.pace }, listener, async (read) => {
    const readings: [string, Reading][][] = [];
    for (const account of new Map(scopes.map(({ connection: { account } }) => [account.id, account])).values()) {
      readings.push([
        ...(await read(
          account,
          resources.filter((resource) => resource.account === account.id),
        )),
      ]);
    }
    return new Map(readings.flat());
  });
}
