/** A selection's conditions, as far as they can be judged before the whole account has been read. */
import type { Generator } from "../../../generators/kit";
import { vpcAnchors } from "../../../generators/layout";
import { networkArgument, networkPointer } from "../../../generators/tables/argument-names";
import { typeOfListing, type Body, type Sighting } from "../../model/resource";
import type { Arguments, Catalog } from "../../model/schema";
import { forEachString } from "../../model/walk";
import { declaredTypes } from "../../shape/link-index";
import type { Scope } from "../scope";
import { parseFilter } from "./filter-syntax";
import { appliesTo, liveValues } from "./filters";
import { mismatches } from "./mismatches";
import { tagMatcher } from "./tag-patterns";

/** What is known of an object so far. */
export interface Known {
  readonly sighting: Sighting;
  /** Its tags over its ancestors', unless some of those are still unread. */
  readonly tags: ReadonlyMap<string, string> | undefined;
  /** Its listing says that it is attached to no VPC. */
  readonly isOutsideVpcs?: boolean | undefined;
  /** The sighting has every attribute that it will expose. */
  readonly isIdentified: boolean;
}

/** Where a type's objects would be listed: at the top, or under a parent that fails the condition. */
export type Under = Pick<Sighting, "vpcId"> | undefined;

/** Both tests say no when in doubt. The object is then read, and judged with all the others. */
export interface EarlyCondition {
  readonly reason: string;
  /** Whether every object of the type fails, if it is listed there. */
  readonly rulesOut: (generator: Generator, under: Under) => boolean;
  /** Whether the object fails. `isAlone` says that it has no parent that may pass. */
  readonly fails: (known: Known, isAlone: boolean) => boolean;
}

export function earlyConditions({ selection, catalog, heldOnly }: Scope): EarlyCondition[] {
  const { filters = [], tags, vpcs, excludeTags } = selection;
  if (heldOnly) return [{ reason: mismatches.excludes, rulesOut: () => true, fails: () => true }];
  return [
    ...filters.map(byFilter),
    ...(tags ? [byTags(tags, catalog)] : []),
    ...(vpcs ? [byVpcs(vpcs, catalog)] : []),
    ...(excludeTags ? [byExcludedTags(excludeTags)] : []),
  ];
}

function byFilter(text: string): EarlyCondition {
  const filter = parseFilter(text);
  const wanted = filter.values && new Set(filter.values);
  return {
    reason: mismatches.filter,
    rulesOut: (generator, under) => under !== undefined && !appliesTo(filter, generator),
    fails({ sighting, isIdentified }, isAlone) {
      const isKnown = sighting.body !== undefined || (isIdentified && filter.path[0] === "id");
      if (!isKnown || !appliesTo(filter, sighting) || !(isAlone || filter.types)) return false;
      return !liveValues(sighting, filter.path).some((value) => wanted?.has(value) ?? true);
    },
  };
}

/** A child's own tags can bring it in although its parent is left out. */
export function mayHaveTags({ type, row, parents, identify }: Generator, catalog: Catalog): boolean {
  const { tags, tags_all: all } = argumentsOf(type, catalog);
  return Boolean(tags ?? all ?? (row ? row.tags : !parents && identify));
}

function byTags(patterns: readonly string[], catalog: Catalog): EarlyCondition {
  const matchers = patterns.map(tagMatcher);
  return {
    reason: mismatches.tag,
    rulesOut: (generator) => !mayHaveTags(generator, catalog),
    fails: ({ tags }) => tags !== undefined && !matchers.every((matches) => matches(tags)),
  };
}

function byExcludedTags(patterns: readonly string[]): EarlyCondition {
  const matchers = patterns.map(tagMatcher);
  return {
    reason: mismatches.excludedTag,
    rulesOut: (_, under) => under !== undefined,
    fails: ({ tags }) => tags !== undefined && matchers.some((matches) => matches(tags)),
  };
}

function byVpcs(vpcs: readonly string[], catalog: Catalog): EarlyCondition {
  const answers = new Map<Generator, boolean>();
  return {
    reason: mismatches.vpc,
    rulesOut(generator, under) {
      // A child is in its parent's VPC, unless its listing names another.
      if (under?.vpcId) return !generator.row?.vpcId;
      const may = answers.get(generator) ?? mayBeInVpc(generator, catalog);
      answers.set(generator, may);
      return !may;
    },
    fails({ sighting: { vpcId, body }, isOutsideVpcs = false }, isAlone) {
      if (vpcId) return !vpcs.includes(vpcId);
      return isAlone && (body ? !pointsAtNetwork(body) : isOutsideVpcs);
    },
  };
}

export function mayBeInVpc({ type, row, config, links = {} }: Generator, catalog: Catalog): boolean {
  const related = [type, ...Object.values(links).flat()];
  if (row?.vpcId ?? related.some((one) => vpcAnchors.includes(one))) return true;
  const getters = catalog.types.has(type) ? Object.keys(catalog.schemaOf(type).getters) : [];
  const fields = argumentsOf(type, catalog);
  if ([...namesIn(fields), ...getters].some((name) => networkArgument.test(name))) return true;
  // A full generator declares what it points at. For any other type, only the arguments' names tell.
  return !config && Object.keys(fields).some((name) => networkPointer.test(name));
}

function argumentsOf(type: string, catalog: Catalog): Arguments {
  return catalog.types.has(type) ? catalog.schemaOf(type).arguments : {};
}

function namesIn(fields: Arguments): string[] {
  return Object.entries(fields).flatMap(([name, argument]) => [name, ...namesIn(argument.fields ?? {})]);
}

function pointsAtNetwork(body: Body): boolean {
  const targets = new Set(body.after?.map(typeOfListing));
  forEachString(body.config, (_, at) => declaredTypes(body, at).forEach((type) => targets.add(type)));
  return ["*", ...vpcAnchors].some((type) => targets.has(type));
}
