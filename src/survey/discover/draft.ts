import { CodeArchive, JsonText, Kept, Later, LiveEnum, Waived, type Generator } from "../../../generators/kit";
import { jsonDocument } from "../../model/json-document";
import type { Identity, Links } from "../../model/resource";
import { argumentForProp, type Argument, type Arguments, type Catalog } from "../../model/schema";
import { block, fromPlain, type Block, type Value } from "../../model/value";

/** Called for each code package that a draft names, with its path in the project and its URL in AWS. */
export type OnArchive = (path: string, url: string | undefined) => void;

/** Turns a generator's draft, which has the bindings' names, into a config with the provider's names. */
export function draftToConfig(
  { account, region, type, catalog }: Identity,
  draft: object,
  onArchive: OnArchive,
): Block {
  const toBlock = (data: object, schema: Arguments): Block => {
    const fields: Record<string, Value> = {};
    for (const [prop, drafted] of Object.entries(data)) {
      const item: unknown = drafted instanceof Later ? drafted.value : drafted;
      if (item === undefined || item instanceof Waived) continue;
      if (drafted instanceof Later && Object.values(schema).every((argument) => argument.prop !== prop)) continue;
      const [name, argument] = argumentForProp(schema, prop);
      fields[name] = toValue(item, argument, argument.collection === "map");
    }
    return block(fields);
  };
  const toValue = (data: unknown, argument: Argument, isMap: boolean): Value => {
    if (typeof data !== "object" || data === null) return fromPlain(data);
    if (data instanceof Kept) return { kind: "kept", value: toValue(data.kept, argument, isMap) };
    if (data instanceof LiveEnum) return data.live;
    if (data instanceof JsonText) return jsonDocument(data.text, data.exact);
    if (data instanceof CodeArchive) {
      const path = `code/${account}/${region}/${data.fileName.replace(/^\.|[^\w.-]/g, "_")}`;
      onArchive(path, data.url);
      return { kind: "archive", path };
    }
    if (argument.kind === "raw") return fromPlain(data);
    if (Array.isArray(data))
      return data.filter((item) => item !== undefined).map((item) => toValue(item, argument, false));
    if (!isMap) return toBlock(data, argument.fields ?? {});
    const entries = Object.entries(data).filter(([, item]) => item !== undefined);
    return { kind: "map", entries: entries.map(([key, item]) => [key, toValue(item, argument, false)]) };
  };
  return toBlock(draft, catalog.schemaOf(type).arguments);
}

const linksByGenerator = new WeakMap<Generator, Links>();

/** A generator's links, keyed by the provider's argument names. */
export function linksOf(generator: Generator, catalog: Catalog): Links {
  const links =
    linksByGenerator.get(generator) ??
    Object.fromEntries(
      Object.entries(generator.links ?? {}).map(([path, types]) => [
        argumentPath(catalog.schemaOf(generator.type).arguments, path),
        [types].flat(),
      ]),
    );
  linksByGenerator.set(generator, links);
  return links;
}

function argumentPath(top: Arguments, propPath: string): string {
  let fields = top;
  let inMap = false;
  const names = propPath.split(".").map((prop) => {
    if (inMap) return prop;
    const [name, argument] = argumentForProp(fields, prop);
    fields = argument.fields ?? {};
    inMap = argument.collection === "map";
    return name;
  });
  return names.join(".");
}
