import type { Correction } from "../../model/correction";
import type { Placed, Project } from "../../model/project";
import { keyOf, type Resource } from "../../model/resource";
import { argumentAt, schemaOf, type Argument, type Arguments, type Catalog } from "../../model/schema";
import { block, is, type Block, type Value } from "../../model/value";
import { sameValue } from "../../shape/correct";

type Comparison = (before: Argument | undefined, after: Argument) => boolean;

/** The earlier provider left the argument alone, and the later one would clear it. */
const isNewlyManaged: Comparison = (before, after) => !after.computed && (!before || before.computed === true);

/** An import for the later provider may write the argument where one for the earlier left it out. */
const isNewlyWritten: Comparison = (before, after) =>
  !before || isNewlyManaged(before, after) || (before.default !== undefined && after.default === undefined);

function hasAny(before: Arguments, after: Arguments, comparison: Comparison): boolean {
  return Object.entries(after).some(
    ([name, argument]) =>
      comparison(before[name], argument) ||
      (argument.fields && before[name]?.fields && hasAny(before[name].fields, argument.fields, comparison)),
  );
}

function resourcesWith(
  { resources, gone, catalog: earlier }: Project,
  catalog: Catalog,
  comparison: Comparison,
): Placed[] {
  const types = new Set(
    [...new Set(resources.map(({ type }) => type))].filter((type) =>
      hasAny(earlier.schemaOf(type).arguments, catalog.schemaOf(type).arguments, comparison),
    ),
  );
  const isGone = new Set(gone);
  return resources.filter((resource) => types.has(resource.type) && !isGone.has(keyOf(resource)));
}

/** The resources whose code may gain an argument that only AWS can give a value for. */
export function needingReading(project: Project, catalog: Catalog): Placed[] {
  return resourcesWith(project, catalog, isNewlyWritten);
}

/** Of those, the ones that may have a setting in AWS which the later provider's plan would remove. */
export function atRisk(project: Project, catalog: Catalog): Placed[] {
  return resourcesWith(project, catalog, isNewlyManaged);
}

/**
 * A resource that means the same to a later provider. Of `live`, which that provider's catalog has read, it takes only
 * the new arguments, so that an upgrade brings no change from AWS with it.
 */
export function converted(resource: Placed, catalog: Catalog, live: Resource | undefined): Placed {
  const later = { type: resource.type, catalog };
  const schemas = { before: schemaOf(resource).arguments, after: schemaOf(later).arguments };
  const isDropped = (path: string): boolean => exists(resource, path) && !exists(later, path);
  const isNew = (path: string): boolean => !exists(resource, path) && exists(later, path);
  const carried = <Item>(own: Readonly<Record<string, Item>> = {}, read: typeof own = {}): Record<string, Item> =>
    Object.fromEntries([
      ...Object.entries(own).filter(([path]) => !isDropped(path)),
      ...Object.entries(read).filter(([path]) => isNew(path)),
    ]);
  const ignore = carried(resource.ignore, live?.ignore);
  return {
    ...resource,
    catalog,
    config: convertedBlock(resource.config, schemas, live?.config),
    links: carried(resource.links, live?.links),
    ignore: Object.keys(ignore).length > 0 ? ignore : resource.ignore && {},
    omissions: [
      ...(resource.omissions ?? []).filter(({ path }) => !isDropped(path)),
      ...(live?.omissions ?? []).filter(({ path }) => isNew(path)),
    ],
  };
}

/** The corrections that still have an argument to correct. */
export function convertedCorrections({ corrections, resources }: Project, catalog: Catalog): Correction[] {
  const byKey = new Map(resources.map((resource) => [keyOf(resource), resource]));
  return corrections.filter((correction) => {
    const resource = byKey.get(correction.key);
    if (!resource || !("argument" in correction)) return true;
    return !exists(resource, correction.argument) || exists({ type: resource.type, catalog }, correction.argument);
  });
}

function exists(subject: Pick<Resource, "type" | "catalog">, path: string): boolean {
  return argumentAt(subject, path.replace(/\[[^\]]*\]/g, "")) !== undefined;
}

interface Schemas {
  readonly before: Arguments;
  readonly after: Arguments;
}

function convertedBlock(stored: Block, { before, after }: Schemas, live: Value | undefined): Block {
  const read = is(live, "block") ? live.fields : {};
  const fields: Record<string, Value> = {};
  for (const [name, value] of Object.entries(stored.fields)) {
    const [old, next] = [before[name]?.fields, after[name]?.fields];
    if (!after[name]) continue;
    if (old && next) fields[name] = convertedBlocks(value, { before: old, after: next }, read[name]);
    else fields[name] = typeof value === "number" && after[name].kind === "string" ? String(value) : value;
  }
  for (const [name, argument] of Object.entries(after)) {
    if (name in fields || argument.conflicts?.some((other) => other in fields)) continue;
    const value = addedValue(before[name], argument, read[name]);
    if (value !== undefined) fields[name] = value;
  }
  return block(fields);
}

/** For an argument that the code left out, what it must now say. */
function addedValue(before: Argument | undefined, after: Argument, live: Value | undefined): Value | undefined {
  if (!before || isNewlyManaged(before, after)) return live;
  // A block that was left out for being empty is needed once it holds a new argument.
  if (before.fields) return live === undefined || sameValue(live, withoutNew(live, before.fields)) ? undefined : live;
  if (before.default === undefined || before.default === after.default) return undefined;
  // The code meant the earlier default. Where no other default takes its place, an import would now write it.
  return after.default !== undefined || live === before.default ? before.default : undefined;
}

function convertedBlocks(stored: Value, schemas: Schemas, live: Value | undefined): Value {
  if (is(stored, "block")) return convertedBlock(stored, schemas, live);
  if (!Array.isArray(stored)) return stored;
  const items = Array.isArray(live) && hasAny(schemas.before, schemas.after, isNewlyWritten) ? live : [];
  // A new argument can change a set's order, so each item is first looked for by what the earlier provider sees of it.
  const earlier = items.map((item) => withoutNew(item, schemas.before));
  return stored.map((item, n) => {
    const twin = items[earlier.findIndex((other) => sameValue(item, other))];
    const inPlace = items.length === stored.length ? items[n] : undefined;
    return is(item, "block") ? convertedBlock(item, schemas, twin ?? inPlace) : item;
  });
}

function withoutNew(value: Value, before: Arguments | undefined): Value {
  if (!before) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNew(item, before));
  if (!is(value, "block")) return value;
  const known = Object.entries(value.fields).filter(([name]) => before[name]);
  return block(Object.fromEntries(known.map(([name, field]) => [name, withoutNew(field, before[name]?.fields)])));
}
