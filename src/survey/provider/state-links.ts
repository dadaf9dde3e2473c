import { groupBy } from "../../model/collections";
import type { Identity, Links } from "../../model/resource";
import type { Catalog, Typed } from "../../model/schema";
import type { State } from "../../model/state";
import type { Block } from "../../model/value";
import { forEachString } from "../../model/walk";

const anyType = "*";

/** Ids that AWS makes up, such as `subnet-0a1b2c3d`, equal another resource's only if they are that resource's. */
const unmistakable = /^arn:|^[a-z][a-z-]*-[\da-f]{8,}$/;

const grouped = new WeakMap<Catalog, Map<string | undefined, string[]>>();

/** Which types each argument may refer to, judged by its name and by the look of its value. */
export function linksOf({ type, catalog }: Typed, config: Block): Links {
  const typesByService = grouped.get(catalog) ?? groupBy(catalog.types, (name) => name.split("_")[1]);
  grouped.set(catalog, typesByService);
  const kin = typesByService.get(type.split("_")[1]) ?? [];
  const links: Record<string, string[]> = {};
  forEachString(config, (text, { argument, keys, inJson }) => {
    if (inJson || keys.length > 0 || links[argument]) return;
    const [, stem = "", kind] = /([^.]+?)(?:_(id|arn|name|url)s?)?$/.exec(argument) ?? [];
    // Such as `bucket` or `database_name`, for the type of the same service that ends in that word.
    const namesakes = kin.filter((other) => other !== type && other.endsWith(`_${stem}`));
    const plain = typesByService.get(stem.split("_")[0])?.filter((other) => kind && other === `aws_${stem}`) ?? [];
    const isPointer = unmistakable.test(text) || (kind === "id" && /\d/.test(text));
    const types = [...new Set([...plain, ...namesakes, ...(isPointer ? [anyType] : [])])];
    if (types.length > 0) links[argument] = types;
  });
  return links;
}

/** The id, ARN and name that are the object's own. A setting often borrows those of what it sets. */
export function exposesOf({ type, catalog, account, region }: Identity, state: State): Record<string, string> {
  const { getters, arguments: schema } = catalog.schemaOf(type);
  const required = Object.keys(schema).filter((name) => schema[name]?.required && name !== "name");
  const borrowed: unknown[] = [account, region, ...required.map((name) => state[name])];
  return Object.fromEntries(
    ["id", "arn", "name"].flatMap((attribute) => {
      const value = state[attribute];
      return getters[attribute] && value && typeof value === "string" && !borrowed.includes(value)
        ? [[attribute, value]]
        : [];
    }),
  );
}
