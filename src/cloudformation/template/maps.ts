import { choice, mapOutcomes } from "../../model/choice";
import { expression, typed } from "../../model/expression";
import { map, type Value } from "../../model/value";
import { asString } from "./coerce";
import type { Paths } from "./paths";
import { choose, type Solid, type Term } from "./term";

/** By each key's JSON, since a key may be computed. */
type Entries = Map<string, { key: Value; value: Value }>;

/** A map, or a list of pairs such as tags, as one map. A condition on the whole becomes one on each entry. */
export function mapOf(
  term: Term | undefined,
  [keyPath, valuePath]: readonly [string, string] = ["Key", "Value"],
  paths: Paths,
  convert: (value: Solid) => Value,
): Value {
  const single = (key: Value, value: Value): Entries => new Map([[JSON.stringify(key), { key, value }]]);
  const converted = (item: Term | undefined): Value => choose(item, (end) => (end ? convert(end) : null));

  const pair = (item: Solid): Entries =>
    across(paths.follow(item, keyPath), (key) => {
      if (key.kind !== "leaf") return new Map();
      paths.use(key);
      const value = paths.follow(item, valuePath);
      return single(asString(key.value), value ? converted(value) : "");
    });
  const entries = [
    ...across(term, (end) => {
      if (end.kind === "list") return merge(end.items.map((item) => across(item, pair)));
      return merge(end.kind === "structure" ? [...end.entries].map(([key, item]) => single(key, converted(item))) : []);
    }).values(),
  ].filter(({ value }) => value !== null);

  const plain = entries.flatMap(({ key, value }): [string, Value][] => (typeof key === "string" ? [[key, value]] : []));
  if (plain.length === entries.length) return plain.length > 0 ? map(plain) : null;
  return typed(
    "string",
    expression(
      "object",
      entries.map(({ key, value }) => expression("entry", [key, value])),
    ),
  );
}

function across(term: Term | undefined, entriesOf: (end: Solid) => Entries): Entries {
  if (term?.kind !== "branch") return term ? entriesOf(term) : new Map();
  const [whenTrue, whenFalse] = [across(term.whenTrue, entriesOf), across(term.whenFalse, entriesOf)];
  return new Map(
    [...whenTrue, ...whenFalse].map(([id, { key }]) => [
      id,
      { key, value: choice(term.condition, whenTrue.get(id)?.value ?? null, whenFalse.get(id)?.value ?? null) },
    ]),
  );
}

/** A later entry replaces an earlier one with the same key, whenever it is there. */
function merge(all: readonly Entries[]): Entries {
  const merged: Entries = new Map();
  for (const [id, { key, value }] of all.flatMap((entries) => [...entries])) {
    merged.set(id, { key, value: mapOutcomes(value, (one) => one ?? merged.get(id)?.value ?? null) });
  }
  return merged;
}
