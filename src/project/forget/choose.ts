import { allRegions } from "../../aws/connect";
import { dependenciesFirst, groupBy } from "../../model/collections";
import { UsageError } from "../../model/errors";
import type { Forgotten } from "../../model/forgotten";
import { fullAddress, type Placed } from "../../model/project";
import { globalRegion, keyOf, type Resource, type Sighting } from "../../model/resource";
import type { Selection } from "../../model/selection";
import { unknownName } from "../../model/suggest";
import { is, member, type Value } from "../../model/value";
import { excludedTypes, selectedEntries } from "../../survey/generators";
import { parseIds } from "../../survey/ids";
import { selectByConditions } from "../../survey/select/by-conditions";
import { filterConditions } from "../../survey/select/filters";

/** Which of a project's resources the user means. */
export interface Choice extends Pick<
  Selection,
  "regions" | "resources" | "excludes" | "ids" | "vpcs" | "tags" | "excludeTags" | "filters"
> {
  /** Terraform addresses, such as `aws_vpc.main`, or `STACK:aws_vpc.main` where several stacks have one. */
  readonly addresses?: readonly string[];
}

/** A resource of the project, or one that it has forgotten. */
type Candidate = Forgotten & Partial<Pick<Resource, "exposes">>;

/**
 * The candidates that are named, and those that pass every other flag, with all their children. `passing` gives those
 * that pass the flags which look at a resource's config. `where` says what the candidates are, for errors.
 */
export function choose<One extends Candidate>(
  candidates: readonly One[],
  choice: Choice,
  passing: () => readonly One[],
  where: string,
): One[] {
  const { addresses = [], ids = [], regions, resources, vpcs, tags, filters } = choice;
  const isNaming = addresses.length + ids.length > 0;
  const hasConditions = Boolean(resources ?? vpcs ?? tags ?? filters ?? (!isNaming && regions));
  if (!isNaming && !hasConditions) {
    throw new UsageError("Say what to forget: addresses, or --resources, --id, --tag, --vpc, --filter or --regions.");
  }
  const isInRegion = ({ region }: One): boolean =>
    !regions || regions.includes(region) || (regions.includes(allRegions) && region !== globalRegion);
  const inRegions = candidates.filter(isInRegion);
  const chosen = [
    ...named(inRegions, choice, where),
    ...(hasConditions ? passing().filter(isInRegion).filter(typeTest(candidates, choice)) : []),
  ];
  if (chosen.length === 0) throw new UsageError(`The selection matches nothing ${where}, so nothing was changed.`);
  const children = groupBy(candidates, ({ parent }) => parent);
  const family = new Set(dependenciesFirst(chosen, (one) => children.get(keyOf(one)) ?? []));
  return candidates.filter((one) => family.has(one));
}

/** The resources that pass `--vpc`, `--tag`, `--exclude-tag` and `--filter`, judged by what the manifest holds. */
export function matching(resources: readonly Placed[], choice: Choice): Placed[] {
  const sightings = resources.map((one): Sighting => ({ ...one, body: one, tags: tagsOf(one) }));
  const byKey = new Map<string | undefined, Sighting>(sightings.map((one) => [keyOf(one), one]));
  const parentsFirst = dependenciesFirst(sightings, ({ parent }) => [byKey.get(parent) ?? []].flat());
  const filters = filterConditions(choice.filters, parentsFirst);
  const { selected } = selectByConditions(
    parentsFirst,
    choice,
    () => true,
    filters,
    () => false,
  );
  const keys = new Set(selected.map(keyOf));
  return resources.filter((resource) => keys.has(keyOf(resource)));
}

/** Most types have a map of tags, and a few have a block for each. */
function tagsOf({ config: { fields } }: Resource): Map<string, string> {
  const entries: readonly (readonly [Value | undefined, Value | undefined])[] = is(fields.tags, "map")
    ? fields.tags.entries
    : [fields.tag ?? []].flat().map((tag) => [member(tag, "key"), member(tag, "value")]);
  const text = (value: Value | undefined): string => (typeof value === "string" ? value : "");
  return new Map(entries.map(([key, value]) => [text(key), text(value)]));
}

/** A type that no scan lists has no service, but the project may hold it through `--id`. */
function typeTest(candidates: readonly Candidate[], { resources, excludes = [] }: Choice): (one: Candidate) => boolean {
  const held = new Set(candidates.map(({ type }) => type));
  const others = (names: readonly string[]): string[] => names.filter((name) => !held.has(name));
  const listed = resources ? selectedEntries({ resources: others(resources) }).map(({ type }) => type) : [];
  const taken = !resources || resources.includes("*") ? held : new Set([...resources, ...listed]);
  const left = new Set([...excludes, ...excludedTypes({ excludes: others(excludes) })]);
  return ({ type }) => taken.has(type) && !left.has(type);
}

function named<One extends Candidate>(candidates: readonly One[], choice: Choice, where: string): One[] {
  const { addresses = [], ids = [] } = choice;
  const inStack = (one: One): string => `${one.stack}:${fullAddress(one)}`;
  const namesOf = (one: One): string[] => [
    fullAddress(one),
    inStack(one),
    `${one.type}=${one.importId}`,
    ...Object.values(one.exposes ?? {}).map((value) => `${one.type}~${value}`),
  ];
  const index = groupBy(
    candidates.flatMap((one) => [...new Set(namesOf(one))].map((name) => ({ name, one }))),
    ({ name }) => name,
  );
  const find = (name: string): One[] | undefined => index.get(name)?.map(({ one }) => one);
  const only = (name: string, [match, ...rivals]: readonly One[]): One => {
    if (!match) throw new UsageError(`${name} is not ${where}, so nothing was changed.`);
    if (rivals.length === 0) return match;
    throw new UsageError(`${name} could mean ${[match, ...rivals].map(inStack).join(" or ")}. Name one of those.`);
  };
  const byAddress = addresses.map((address) => {
    const found = find(address);
    if (found ?? candidates.length === 0) return only(address, found ?? []);
    throw unknownName("address", address, candidates.map(fullAddress), `Name one that is ${where}.`);
  });
  const byId = parseIds(ids).map(({ type, importId, region }) => {
    const found = find(`${type}=${importId}`) ?? find(`${type}~${importId}`) ?? [];
    const inRegion = found.filter((one) => !region || [region, globalRegion].includes(one.region));
    return only(`${type}=${importId}`, inRegion);
  });
  return [...byAddress, ...byId];
}
