import { isTree, type Tree, type Value } from "../tree";

/** An EC2 request's structure as a reply spells it. A list named `X` becomes `xSet`, unless `names` says otherwise. */
export function asEc2Reply(input: Tree, names: Record<string, string> = {}): Tree {
  const convert = (value: Value): Value =>
    Array.isArray(value) ? { item: value.map(convert) } : isTree(value) ? asEc2Reply(value, names) : value;
  return Object.fromEntries(
    Object.entries(input).map(([key, value]) => [
      names[key] ?? key[0]!.toLowerCase() + key.slice(1) + (Array.isArray(value) ? "Set" : ""),
      convert(value),
    ]),
  );
}

/** Whether an object passes a request's filters, given its value for each filter that applies to it. */
export function passesFilters(input: Tree, values: Tree): boolean {
  return (input.Filter ?? []).every(({ Name, Value }) => !(Name in values) || Value.includes(values[Name]));
}
