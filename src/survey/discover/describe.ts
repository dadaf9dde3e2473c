import type { Aws, Generator, Identity } from "../../../generators/kit";
import { keyOf, type Body, type Sighting } from "../../model/resource";
import { hasArgumentOf } from "../../model/schema";
import { tagsOf } from "../../model/tags";
import { member, type Block } from "../../model/value";
import { unreadPaths } from "./absent-fields";
import { draftToConfig, linksOf, type OnArchive } from "./draft";

/** Fills in a bare sighting from what its generator says of the object's data. */
export function describe(
  generator: Generator,
  data: unknown,
  bare: Sighting,
  aws: Aws,
  onArchive: OnArchive,
): Sighting {
  const draft = generator.config?.(data);
  const config = draft && draftToConfig(bare, draft, onArchive);
  const sighting = identified(bare, generator.identify?.(data, aws) ?? {}, config);
  return { ...sighting, body: config && bodyOf(generator, data, config, bare) };
}

export function identified(bare: Sighting, identity: Identity, config?: Block): Sighting {
  const tags = identity.tags ? new Map(Object.entries(identity.tags)) : tagsOf(config);
  const argument = member(config, "name");
  const ownName = identity.suffix || typeof argument !== "string" ? undefined : argument;
  return {
    ...bare,
    name: identity.name || tags.get("Name") || ownName,
    suffix: identity.suffix,
    vpcId: identity.vpcId ?? bare.vpcId,
    exposes: checkedExposes(bare, definedOnly(identity.exposes ?? {})),
    tags,
  };
}

function bodyOf(generator: Generator, data: unknown, config: Block, at: Sighting): Body {
  const after = generator
    .after?.(data)
    .flatMap(({ type, importId }) => (importId ? keyOf({ ...at, type, importId }) : []));
  const ignore = generator.ignore && definedOnly(generator.ignore(data, hasArgumentOf(at)));
  const unread = unreadPaths(generator, data);
  return {
    config,
    links: linksOf(generator, at.catalog),
    after,
    ignore: unread.length > 0 ? { ...Object.fromEntries(unread), ...ignore } : ignore,
    holdsData: generator.holdsData,
    readable: generator.readable,
    notes: generator.notes?.(data).flatMap((note) => note || []),
  };
}

/** Checks that the bindings have each exposed attribute, since a reference to any other would not compile. */
function checkedExposes({ type, catalog }: Sighting, exposes: Record<string, string>): Record<string, string> {
  const attributes = Object.keys(exposes).flatMap((key) => key.match(/(?<=\{)\w+/g) ?? key);
  const unknown = attributes.find((attribute) => !catalog.schemaOf(type).getters[attribute]);
  if (unknown) throw new Error(`Its generator exposes ${unknown}, which ${type} does not have`);
  return exposes;
}

function definedOnly(record: Readonly<Record<string, string | undefined>>): Record<string, string> {
  return Object.fromEntries(Object.entries(record).flatMap(([key, value]) => (value ? [[key, value]] : [])));
}
