import { commonTargets, madeUpId } from "../../../generators/tables/argument-names";
import { typeFacts } from "../../../generators/tables/types.generated";
import { groupBy } from "../../model/collections";
import { keyOf, typeOfListing, type Identity, type Links } from "../../model/resource";
import type { Catalog, Typed } from "../../model/schema";
import type { State } from "../../model/state";
import type { Block } from "../../model/value";
import { forEachString } from "../../model/walk";
import { snakeWords } from "../../shape/secrets/names";

const anyType = "*";

/** The last word of an argument that points at something. */
const pointer = /(?:^|_)(id|identifier|arn|name|url)s?$/;

const grouped = new WeakMap<Catalog, Map<string | undefined, string[]>>();

/** Which types each argument may refer to, judged by its name and by the look of its value. ARNs need no entry. */
export function linksOf(subject: Typed, config: Block): Links {
  const links: Record<string, string[]> = {};
  forEachString(config, (text, { argument, keys, inJson }) => {
    if (inJson || text.startsWith("arn:") || /(^|[._])tags$/.test(argument)) return;
    const path = [argument, ...keys].join(".");
    const words = [argument, ...keys.map(snakeWords)].join("_").replaceAll(".", "_");
    const isId = madeUpId.test(text) || (/(^|_)(id|identifier)s?$/.test(words) && /\d/.test(text));
    const types = new Set([...(links[path] ?? typesNamedBy(subject, words)), ...(isId ? [anyType] : [])]);
    if (types.size > 0) links[path] = [...types];
  });
  return links;
}

/** The types that an argument's words name, such as the service's own database type for `database_name`. */
function typesNamedBy({ type, catalog }: Typed, words: string): string[] {
  const typesByService = grouped.get(catalog) ?? groupBy(catalog.types, (name) => name.split("_")[1]);
  grouped.set(catalog, typesByService);
  const kin = (typesByService.get(type.split("_")[1]) ?? []).toSorted((a, b) => a.length - b.length);
  const stem = words.replace(pointer, "");
  const endings = stem.split("_").map((_, n, all) => all.slice(n).join("_"));
  const namesakes = endings.map((ending) => kin.filter((other) => other !== type && other.endsWith(`_${ending}`)));
  const plain = endings.map((ending) => `aws_${ending}`).filter((one) => stem !== words && catalog.types.has(one));
  const common = commonTargets.flatMap(([pattern, types]) =>
    pattern.test(stem) || pattern.test(stem.replace(/s$/, "")) ? types : [],
  );
  return [...(namesakes.find((found) => found.length > 0) ?? []), ...plain, ...common];
}

/** Lets each of a child's own arguments that points at something refer to its parent, before any other type. */
export function withParent(links: Links, child: Identity, config: Block): Links {
  if (!child.parent) return links;
  const { arguments: schema } = child.catalog.schemaOf(child.type);
  const parentType = typeOfListing(child.parent);
  const kinds = parentType.split("_").slice(1).slice(-2);
  const pointing = Object.keys(config.fields).filter((name) => {
    // A child's own name may equal its parent's by chance. A setting has none, and goes by its parent's id.
    if (ownNames(child.type).includes(name)) return isSetting(child);
    const isNamed =
      /(^|_)(id|identifier|arn)$/.test(name) ||
      name
        .split("_")
        .some((word) => word.length > 2 && kinds.some((kind) => word.includes(kind) || kind.endsWith(word)));
    return schema[name]?.kind === "string" && isNamed;
  });
  const toParent = pointing.map((name) => [name, [...new Set([parentType, ...(links[name] ?? [])])]]);
  return { ...links, ...Object.fromEntries(toParent) };
}

function isSetting(child: Identity): boolean {
  return Boolean(child.parent && child.parent === keyOf({ ...child, type: typeOfListing(child.parent) }));
}

/** The attributes under which a type may hold its own name, such as `name` or `rule_set_name`. */
export function ownNames(type: string): string[] {
  const endings = type.split("_").map((_, n, all) => all.slice(n).join("_"));
  return ["name", "identifier", ...endings.slice(1).flatMap((ending) => [`${ending}_name`, `${ending}_identifier`])];
}

/** The id, ARN and name that are the object's own. A setting often borrows those of what it sets. */
export function exposesOf(object: Identity, state: State): Record<string, string> {
  const { getters, arguments: schema } = object.catalog.schemaOf(object.type);
  const names = [...(isSetting(object) ? [] : ownNames(object.type)), ...(typeFacts[object.type]?.offers ?? [])];
  const required = Object.keys(schema).filter((name) => schema[name]?.required && !names.includes(name));
  const borrowed: unknown[] = [object.account, object.region, ...required.map((name) => state[name])];
  return Object.fromEntries(
    ["id", "arn", ...names].flatMap((attribute) => {
      const value = state[attribute];
      return getters[attribute] && value && typeof value === "string" && !borrowed.includes(value)
        ? [[attribute, value]]
        : [];
    }),
  );
}
