import { defaultCatalog } from "../../catalog/catalog";
import type { Arguments, Typed } from "../../model/schema";
import { isState, itemsOf, type State } from "../../model/state";

const reason = "The snapshot was read with an older provider, which lacks this argument.";

/**
 * The paths to ignore where a snapshot holds an older provider's reading than the project's. AWS may have a value
 * there, and a plan would remove it. A reading names every argument that its provider has, even one with no value.
 */
export function unseenArguments({ type, catalog }: Typed, state: State): Record<string, string> {
  if (catalog === defaultCatalog || !defaultCatalog.types.has(type)) return {};
  const paths = unseenIn(state, defaultCatalog.schemaOf(type).arguments, catalog.schemaOf(type).arguments);
  return Object.fromEntries(paths.map((path) => [path, reason]));
}

function unseenIn(values: State, first: Arguments, own: Arguments): string[] {
  return Object.entries(own).flatMap(([name, { computed, writeOnly, fields, collection }]) => {
    if (!(name in values)) return first[name] || computed || writeOnly ? [] : name;
    if (!fields) return [];
    const value = values[name];
    const inside = (isState(value) ? [value] : itemsOf(value)).flatMap((item, n) =>
      isState(item) ? unseenIn(item, first[name]?.fields ?? {}, fields).map((path) => `${name}[${n}].${path}`) : [],
    );
    // `ignore_changes` can name a set, and nothing inside it.
    return collection === "set" && inside.length > 0 ? name : inside;
  });
}
