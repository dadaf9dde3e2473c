import { texts, type ObjectName } from "../../generators/kit/hooks";
import { fill } from "../../generators/kit/listed/template";
import { partitionRegions } from "../../generators/regions";
import { inlineMembers, type InlineMembers } from "../../generators/tables/inline-members";
import { typeFacts } from "../../generators/tables/types.generated";
import { objectsOf } from "../../generators/terraformer/import-ids";
import { canonicalNetwork, hasHostBits } from "../model/networks";
import type { Identity } from "../model/resource";
import type { Arguments, Catalog } from "../model/schema";
import { isBlank, isState, itemsOf, type State } from "../model/state";
import { is, type Block } from "../model/value";
import type { StateEntry } from "./state-file";

/** A rule, route or setting in a state. We import it as a separate resource, even if the state holds it inline. */
export interface Part {
  readonly type: string;
  /** The id of the object that it belongs to. */
  readonly parentId: string;
  /** The key that matches it to a live object. `marksOf` gives the same key for that object. */
  readonly mark: string;
  /** Identifies a rule or a route within its parent. A setting has none, and is in the state even if nobody set it. */
  readonly label?: string;
}

/** The live objects that one resource of a state manages. Its other attributes may be secret, so they are not kept. */
export interface Holding {
  readonly address: string;
  readonly type: string;
  readonly name: string;
  readonly arn?: string;
  readonly account?: string;
  readonly isGlobal?: boolean;
  readonly region?: string;
  /** Empty if the resource is only a rule or a route. */
  readonly objects: readonly ObjectName[];
  readonly parts: readonly Part[];
}

const regions = new Set(Object.values(partitionRegions).flat());
const standalone = inlineMembers.filter(({ staysInline }) => !staysInline);

export function isRegion(name: string | undefined): boolean {
  return name !== undefined && regions.has(name);
}

export function isAws({ type }: { readonly type: string }): boolean {
  return type.startsWith("aws_");
}

export function markOf(type: string, ...ids: readonly string[]): string {
  return [type, ...ids].join(" ");
}

/**
 * The holdings of one state's entries, in order. An entry that shows no region gets it from `regionOf`, or else from
 * the other entries if they all agree. A missing account comes from the other entries too.
 */
export function holdingsOf(
  entries: readonly StateEntry[],
  catalog: Catalog,
  regionOf: (entry: StateEntry) => string | undefined = () => undefined,
): Holding[] {
  const places = entries.map((entry) => (isAws(entry) ? placeOf(entry) : {}));
  const [soleAccount, soleRegion] = [sole(places.map((at) => at.account)), sole(places.map((at) => at.region))];
  return entries.map((entry, n) => {
    const { address, type, name } = entry;
    // Another provider's id may be the secret itself, as a random string's is.
    if (!isAws(entry)) return { address, type, name, objects: [], parts: [] };
    const schema = catalog.types.has(type) ? catalog.schemaOf(type).arguments : undefined;
    const state = typed(entry.attributes, schema ?? {});
    const declared = declaredParts(type, state);
    const isGlobal = schema && !schema.region;
    return {
      address,
      type,
      name,
      arn: texts(state.arn)[0],
      account: places[n]?.account ?? soleAccount,
      isGlobal,
      region: isGlobal ? undefined : (places[n]?.region ?? regionOf(entry) ?? soleRegion),
      objects: declared.length > 0 ? [] : objectsOf(type, state),
      parts: [...declared, ...inlineParts(type, state)],
    };
  });
}

/** A live object's marks: the keys by which it can be matched to a resource in a state. */
export function marksOf({ type, importId, exposes }: Identity, config: Block | undefined): string[] {
  const fields = standalone.some(({ declaredBy }) => declaredBy[type]) ? Object.entries(config?.fields ?? {}) : [];
  const state = Object.fromEntries(fields.map(([name, value]) => [name, is(value, "kept") ? value.value : value]));
  return [
    ...[importId, ...Object.values(exposes)].map((id) => markOf(type, id)),
    ...declaredParts(type, state).map(({ mark }) => mark),
  ];
}

export function sole<Item>(items: readonly (Item | undefined)[]): Item | undefined {
  const distinct = new Set(items.filter((item) => item !== undefined));
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

function placeOf({ type, attributes }: StateEntry): { account?: string; region?: string } {
  const [, , , inArn, account = ""] = texts([attributes.arn, attributes.id])[0]?.split(":") ?? [];
  const stated = typeFacts[type]?.foreignRegion ? [] : texts(attributes.region);
  return { account: /^\d{12}$/.test(account) ? account : undefined, region: [...stated, inArn].find(isRegion) };
}

/** A legacy state holds numbers and booleans as text. */
function typed(state: State, fields: Arguments): State {
  const convert = (value: unknown, name: string): unknown => {
    const argument = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (Array.isArray(value)) return value.map((item) => convert(item, name));
    if (isState(value)) return argument?.fields ? typed(value, argument.fields) : value;
    if (typeof value !== "string" || value === "") return value;
    return argument?.kind === "number" ? Number(value) : argument?.kind === "boolean" ? value === "true" : value;
  };
  return Object.fromEntries(Object.entries(state).map(([name, value]) => [name, convert(value, name)]));
}

/** The part for a rule or a route. It gets the first type in `declaredBy`, which is the one that we import it as. */
function labelledPart({ declaredBy, argument }: InlineMembers, parentId: string, member: string): Part {
  const [type = ""] = Object.keys(declaredBy);
  const label = `${argument} ${member}`;
  // The code spells a CIDR block without the host bits that AWS may have kept.
  const words = label.split(" ").map((word) => (hasHostBits(word) ? canonicalNetwork(word) : word));
  return { type, parentId, label, mark: markOf(type, parentId, words.join(" ")) };
}

function declaredParts(type: string, state: State): Part[] {
  return standalone.flatMap((kind) => {
    const [parentId, labels = []] = kind.declaredBy[type]?.(state) ?? [];
    return texts(parentId).flatMap((id) => labels.map((label) => labelledPart(kind, id, label)));
  });
}

function inlineSettingsOf(type: string): { argument: string; type: string; id: string }[] {
  return Object.entries(typeFacts[type]?.inlineSettings ?? {}).map(([argument, setting]) => ({
    argument,
    ...(typeof setting === "string" ? { type: setting, id: "{id}" } : setting),
  }));
}

function inlineParts(type: string, state: State): Part[] {
  const [parentId] = texts(state.id);
  if (!parentId) return [];
  const members = standalone
    .filter(({ types }) => types.includes(type))
    .flatMap((kind) =>
      itemsOf(state[kind.argument])
        .flatMap((item) => kind.members(isState(item) ? item : { value: item }, parentId))
        .map(({ label }) => labelledPart(kind, parentId, label)),
    );
  const settings = inlineSettingsOf(type)
    .filter(({ argument }) => !isBlank(state[argument]))
    .flatMap(({ type, id }) => texts(fill(id, state)).map((id) => ({ type, parentId, mark: markOf(type, id) })));
  return [...members, ...settings];
}

/** The types as which we import what a state holds inline in this argument. */
export function partTypesOf(type: string, argument: string): string[] {
  return [
    ...standalone
      .filter((kind) => kind.types.includes(type) && kind.argument === argument)
      .flatMap(({ declaredBy }) => Object.keys(declaredBy).slice(0, 1)),
    ...inlineSettingsOf(type)
      .filter((setting) => setting.argument === argument)
      .map(({ type }) => type),
  ];
}
