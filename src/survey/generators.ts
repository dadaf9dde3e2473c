import { generatorIndex, unlistedTypes } from "../../generators/index.generated";
import type { Generator } from "../../generators/kit";
import type { IndexEntry } from "../../generators/kit/entry";
import { vpcAnchors } from "../../generators/layout";
import { alsoListedAs } from "../../generators/tables/named-types";
import { typesOfService, whyRetired } from "../../generators/terraformer/services";
import { newestCatalog } from "../catalog/catalog";
import { UsageError } from "../model/errors";
import type { NamedObject } from "../model/named";
import type { Selection } from "../model/selection";
import { unknownName } from "../model/suggest";
import { withAncestors } from "./discover/scan";

const everything = "*";

/** These need no Terraform. An unimportable type comes with its service, so that its objects are accounted for. */
const fullServices = new Set(generatorIndex.filter(({ kind }) => kind === "full").map(({ service }) => service));
const isFull = ({ kind, service }: IndexEntry): boolean => kind !== "listing" && fullServices.has(service);

function named(name: string): readonly IndexEntry[] {
  if (name === everything) return generatorIndex;
  const types = Object.hasOwn(alsoListedAs, name) ? (alsoListedAs[name] ?? []) : [];
  const exact = generatorIndex.filter(({ service, type }) => service === name || type === name);
  const entries = exact.length > 0 ? exact : generatorIndex.filter(({ type }) => types.includes(type));
  if (entries.length > 0 || whyRetired(name)) return entries;
  if (newestCatalog().types.has(name)) {
    const why = Object.hasOwn(unlistedTypes, name) ? `${unlistedTypes[name]} ` : "";
    throw new UsageError(`Objects of type ${name} cannot be listed. ${why}Name each with --id ${name}=IMPORT_ID.`);
  }
  const known = generatorIndex.flatMap(({ service, type }) => [service, type]);
  throw unknownName("service or type", name, known, '"cdktf-reimport types" lists them.');
}

/** A service also brings the types that terraformer files under it and we under another. Excluding it leaves those. */
function included(name: string): readonly IndexEntry[] {
  const own = named(name);
  const borrowed = typesOfService(name).filter((type) => own.every((entry) => entry.type !== type));
  return [...own, ...borrowed.flatMap(named)];
}

/** A closed service selects nothing, which a user who names one should be told. */
export function refuseRetired({ resources = [] }: Selection): void {
  const name = resources.find(whyRetired);
  if (name) throw new UsageError(`${name} cannot be imported: ${whyRetired(name)}. Remove it from --resources.`);
}

/** The generators whose objects a selection takes. */
export function selectedEntries({ resources, excludes = [], types }: Selection): IndexEntry[] {
  const excluded = new Set(excludes.flatMap(named));
  const asked = [...new Set(resources?.flatMap(included) ?? generatorIndex)];
  return asked.filter((entry) => !excluded.has(entry) && (types !== "full" || isFull(entry)));
}

/** The types that these names stand for in `--excludes`. */
export function excludedTypes({ excludes = [] }: Selection): Set<string> {
  return new Set(excludes.flatMap(named).map(({ type }) => type));
}

export function refuseEmpty(selection: Selection): void {
  if (selectedEntries(selection).length > 0) return;
  throw new UsageError(
    selectedEntries({ ...selection, types: undefined }).length === 0
      ? "--excludes leaves nothing to import. Remove a name from it."
      : "--types full leaves nothing to import, since only the provider reads these types. Leave it out.",
  );
}

/** The generators that must run to decide what a selection takes. */
export function scannedEntries(selection: Selection): IndexEntry[] {
  const anchors = selection.vpcs ? generatorIndex.filter(({ type }) => vpcAnchors.includes(type)) : [];
  const dependencies = selection.withDependencies
    ? selectedEntries({ excludes: selection.excludes, types: selection.types })
    : [];
  return [...new Set([...selectedEntries(selection), ...anchors, ...dependencies])];
}

/** The generators that may list a named type. A list-only one is of use only for finding children. */
export function entriesFor({ type, withChildren }: NamedObject): IndexEntry[] {
  const types = [type, ...(alsoListedAs[type] ?? [])];
  return generatorIndex.filter((entry) => types.includes(entry.type) && (entry.kind !== "listing" || withChildren));
}

export function isLeftToProvider(named: NamedObject): boolean {
  return entriesFor(named).every(({ kind }) => kind === "listing");
}

/** The generators that must run to find these objects and the children asked for. */
export async function generatorsFor(named: readonly NamedObject[]): Promise<Generator[]> {
  const load = (entries: readonly IndexEntry[]): Promise<Generator[]> =>
    Promise.all([...new Set(entries)].map((entry) => entry.load()));
  const parents = await load(named.filter(({ withChildren }) => withChildren).flatMap(entriesFor));
  const kin = await load(generatorIndex.filter((entry) => parents.some(({ service }) => service === entry.service)));
  const children = kin.filter((generator) => withAncestors([generator]).some((step) => parents.includes(step)));
  return [...(await load(named.flatMap(entriesFor))), ...children];
}
