import { terraformerServices } from "../../../generators/terraformer/services";
import { keyOf, type Sighting } from "../../model/resource";
import type { Argument } from "../../model/schema";
import { is, member, type Value } from "../../model/value";
import { parseFilter, type AttributeFilter } from "./filter-syntax";
import { mismatches } from "./mismatches";

const terraformerTypes = new Set([...terraformerServices.values()].flat());

/** For each `--filter`, a function that gives the reason to leave one of these sightings out. */
export function filterConditions(
  texts: readonly string[] = [],
  sightings: readonly Sighting[],
): ((sighting: Sighting) => string | undefined)[] {
  if (texts.length === 0) return [];
  const byKey = new Map<string | undefined, Sighting>(sightings.map((sighting) => [keyOf(sighting), sighting]));
  return texts.map(parseFilter).map((filter) => {
    const wanted = filter.values && new Set(filter.values);
    const passes = (sighting: Sighting): boolean => {
      const parent = byKey.get(sighting.parent);
      if (!appliesTo(filter, sighting)) return !parent || passes(parent);
      const found = liveValues(sighting, filter.path);
      if (found.some((value) => wanted?.has(value) ?? true)) return true;
      // Of an object that was not read, only the id is known.
      const isUnknown = !sighting.body && !(parent && sighting.verdict);
      if (isUnknown && filter.path[0] !== "id") return true;
      // terraformer writes some children inside their parent, so such a child passes whenever its parent does.
      const follows = !filter.types && (found.length === 0 || !terraformerTypes.has(sighting.type));
      return follows && parent !== undefined && passes(parent);
    };
    return (sighting) => (passes(sighting) ? undefined : mismatches.filter);
  });
}

/** A warning for each filter, or value of one, that none of these sightings matches. */
export function unmatchedFilters(texts: readonly string[] = [], sightings: readonly Sighting[]): string[] {
  return texts.map(parseFilter).flatMap((filter) => {
    const found = new Set(sightings.flatMap((one) => (appliesTo(filter, one) ? liveValues(one, filter.path) : [])));
    const missed = filter.values?.filter((value) => !found.has(value)) ?? [];
    const subject = `--filter ${JSON.stringify(filter.text)} matched nothing`;
    if (found.size === 0 || missed.length === filter.values?.length) return `${subject}.`;
    return missed.length > 0 ? `${subject} for ${missed.join(", ")}.` : [];
  });
}

export function appliesTo({ types }: AttributeFilter, { type }: Pick<Sighting, "type">): boolean {
  return types?.includes(type) ?? true;
}

/** The values at a Terraform attribute path, as a state would spell them. */
export function liveValues(
  { type, catalog, importId, exposes, vpcId, tags, body }: Sighting,
  path: readonly string[],
): string[] {
  const [name = "", ...rest] = path;
  // terraformer's id for an object is its name for some types and its ARN for others.
  if (name === "id") return [importId, ...Object.values(exposes)];
  if (name === "tags") return rest.length > 0 ? [tags.get(rest.join(".")) ?? []].flat() : [...tags.values()];
  const { arguments: fields, getters } = catalog.schemaOf(type);
  const configured = body ? valuesAt(body.config, { prop: "", kind: "block", fields }, path) : [];
  if (configured.length > 0 || rest.length > 0 || !Object.hasOwn(getters, name)) return configured;
  return [exposes[name] ?? (name === "vpc_id" ? vpcId : undefined) ?? []].flat();
}

function valuesAt(value: Value | undefined, argument: Argument | undefined, path: readonly string[]): string[] {
  const [name = "", ...rest] = path;
  if (is(value, "kept")) return valuesAt(value.value, argument, path);
  if (Array.isArray(value)) {
    return /^\d+$/.test(name)
      ? valuesAt(value[Number(name)], argument, rest)
      : value.flatMap((item) => valuesAt(item, argument, path));
  }
  if (value === undefined || value === null) {
    // A generator leaves out an argument that has its default value, so compare with that default.
    const assumed = argument?.default ?? (argument?.kind === "boolean" ? false : undefined);
    return path.length === 0 && assumed !== undefined ? [String(assumed)] : [];
  }
  if (path.length === 0) return typeof value === "object" ? [JSON.stringify(value)] : [String(value) || []].flat();
  if (is(value, "map")) return valuesAt(member(value, path.join(".")), undefined, []);
  if (!is(value, "block")) return [];
  return name === "0" ? valuesAt(value, argument, rest) : valuesAt(member(value, name), argument?.fields?.[name], rest);
}
