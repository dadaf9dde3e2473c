import { allRegions } from "../aws/connect";
import { UsageError } from "../model/errors";
import { globalRegion, type ObjectId } from "../model/resource";
import { selectionSchema, type Selection } from "../model/selection";
import { excludedTypes, selectedEntries } from "../survey/generators";
import { parseIds } from "../survey/ids";
import { selectsByType, type Scope } from "../survey/scope";
import type { Survey } from "../survey/survey";

/** The `--id` of each of an account's resources. */
export function idsIn(account: string, resources: readonly ObjectId[]): string[] {
  return resources
    .filter((resource) => resource.account === account)
    .map(({ type, importId, region }) => `${type}=${importId}${region === globalRegion ? "" : `@${region}`}`)
    .sort();
}

/** The selections that a later import or `drift` repeats. */
export function selectionsToStore(scopes: readonly Scope[], found: Pick<Survey, "resources" | "named">): Selection[] {
  const imported = new Set(found.named.flatMap(({ named, resource }) => (resource ? JSON.stringify(named) : [])));
  return scopes.flatMap(({ connection, selection }): Selection | [] => {
    // The ids let a later run find a stack's resources after the stack is deleted.
    if (selection.cloudformationStacks) {
      const ids = idsIn(connection.account.id, found.resources);
      return { ...selection, ids: ids.length > 0 ? ids : undefined };
    }
    if (!selection.ids) return selection;
    // An id that matched nothing is not stored, or a mistyped one would be tried on every later run.
    const parsed = parseIds(selection.ids);
    const ids = selection.ids.filter((_, n) => imported.has(JSON.stringify(parsed[n])));
    if (ids.length > 0) return { ...selection, ids };
    return selection.resources ? { ...selection, ids: undefined } : [];
  });
}

/** Whether the flags say what to take. The other flags only say where to look, how to read, or what to leave out. */
export function saysWhat({ resources, ids, cloudformationStacks, vpcs, tags, filters }: Selection): boolean {
  return Boolean(resources ?? ids ?? cloudformationStacks ?? vpcs ?? tags ?? filters);
}

/** Whether there are flags that say how to read, or what to leave out. */
export function amends({ profiles, assumeRoles, regions, ...flags }: Selection): boolean {
  return !saysWhat(flags) && Object.keys(flags).length > 0;
}

/** A selection with more flags. What it left out before stays out. */
export function amended(selection: Selection, flags: Selection): Selection {
  const both = (key: "excludes" | "excludeTags"): string[] | undefined =>
    flags[key] ? [...new Set([...(selection[key] ?? []), ...flags[key]])] : selection[key];
  return { ...selection, ...flags, excludes: both("excludes"), excludeTags: both("excludeTags") };
}

interface Repeated {
  /** The project's selections from now on. */
  readonly stored: Selection[];
  /** The part of those that lies in the regions and accounts that the flags name. */
  readonly running: Selection[];
}

/**
 * Applies flags that do not say what to take to a project's selections. In a region or an account that is new to the
 * project, it takes what those selections would.
 */
export function repeat(
  earlier: readonly Selection[],
  { profiles, assumeRoles, regions, ...flags }: Selection,
): Repeated {
  const current = earlier.map((selection) => amended(selection, flags));
  // Ids, stacks and VPCs mean nothing in another place.
  const general = current
    .filter((selection) => selectsByType({ selection }) && !selection.vpcs)
    .map((selection): Selection => ({ ...selection, ids: undefined, cloudformationStacks: undefined }));
  const knownRegions = current.flatMap((selection) => selection.regions ?? []);
  const newRegions = knownRegions.includes(allRegions) ? [] : (regions ?? []).filter((r) => !knownRegions.includes(r));
  const newRoles = (assumeRoles ?? []).filter((role) => current.every((one) => !one.assumeRoles?.includes(role)));

  const within = (selection: Selection): Selection | [] => {
    const part = {
      regions: overlap(selection.regions, regions),
      assumeRoles: assumeRoles ? overlap(selection.assumeRoles ?? [], assumeRoles) : selection.assumeRoles,
    };
    return Object.values(part).some((list) => list?.length === 0) ? [] : { ...selection, ...part };
  };
  const inNewRegions = general.flatMap((one) => (newRegions.length > 0 ? within({ ...one, regions: newRegions }) : []));
  const inNewAccounts = general.flatMap((one) =>
    newRoles.length > 0 ? { ...one, profiles, assumeRoles: newRoles, regions: regions ?? one.regions } : [],
  );
  const running = [...current.flatMap(within), ...inNewRegions, ...inNewAccounts];
  if (
    running.length === 0 ||
    (general.length === 0 && newRoles.length + newRegions.length > 0 && !regions?.includes(allRegions))
  ) {
    throw new UsageError(
      `What this project selects is not in ${[...newRegions, ...newRoles].join(", ") || "that place"}. Say what to take there, or give --all.`,
    );
  }
  return {
    stored: mergeSelections(current, [...inNewRegions, ...inNewAccounts]),
    running: mergeSelections([], running).map((one) => (profiles ? { ...one, profiles } : one)),
  };
}

function overlap(own: string[] | undefined, named: string[] | undefined): string[] | undefined {
  if (!own || own.includes(allRegions)) return named ?? own;
  return !named || named.includes(allRegions) ? own : own.filter((name) => named.includes(name));
}

/** The same for two selections that differ only in what they leave out. */
export function subjectOf({ excludes, excludeTags, types, ...subject }: Selection): string {
  return JSON.stringify(selectionSchema.parse(subject), (_, value: unknown) =>
    Array.isArray(value) ? value.toSorted() : value,
  );
}

/** A selection that is given again takes the place of the earlier one, so that it can leave out more or less. */
export function mergeSelections(earlier: readonly Selection[], later: readonly Selection[]): Selection[] {
  const replaced = new Map(later.map((one) => [subjectOf(one), one]));
  const all = [...earlier.map((one) => replaced.get(subjectOf(one)) ?? one), ...later].map(({ types, ...selection }) =>
    selectionSchema.parse(types === "full" ? { ...selection, types } : selection),
  );
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

/** Scopes that keep reading the resources which the project took before `--excludes` left their types out. */
export function heldScopes(
  scopes: readonly Pick<Scope, "connection" | "selection">[],
  resources: readonly ObjectId[],
): Pick<Scope, "connection" | "selection" | "heldOnly">[] {
  const named = new Set(scopes.flatMap(({ selection }) => parseIds(selection.ids ?? [])).map((one) => one.importId));
  const unnamed = resources.filter(({ importId }) => !named.has(importId));
  return scopes.flatMap(({ connection, selection }) => {
    const excluded = excludedTypes(selection);
    const sharing = scopes.filter((scope) => scope.connection === connection && selectsByType(scope));
    for (const { type } of sharing.flatMap((scope) => selectedEntries(scope.selection))) excluded.delete(type);
    const places = [globalRegion, ...connection.regions];
    const held = unnamed.filter(
      ({ account, region, type }) => excluded.has(type) && account === connection.account.id && places.includes(region),
    );
    if (held.length === 0) return [];
    const { regions, readWith, includeSecureStrings } = selection;
    const types = [...new Set(held.map(({ type }) => type))];
    return { connection, selection: { regions, readWith, includeSecureStrings, resources: types }, heldOnly: true };
  });
}
