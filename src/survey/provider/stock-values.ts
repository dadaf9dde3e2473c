import type { Stock } from "../../../generators/kit/facts";
import {
  assignedArguments,
  offUnlessChosen,
  ownerArguments,
  stockTexts,
} from "../../../generators/tables/stock-arguments";
import { typeFacts } from "../../../generators/tables/types.generated";
import type { Identity } from "../../model/resource";
import type { Argument, Arguments } from "../../model/schema";
import { isBlank, isState, type State } from "../../model/state";

/** The state without what AWS would fill in again, so that the code holds only what somebody chose. */
export function withoutStock({ type, catalog, account, region }: Identity, state: State): State {
  const { arguments: schema, framework } = catalog.schemaOf(type);
  const stock = typeFacts[type]?.stock ?? {};

  const isFilledIn = (name: string, value: unknown, { computed, default: usual }: Argument): boolean => {
    if (!computed || usual !== undefined) return false;
    if (value === account) return ownerArguments.test(name);
    if (value === region) return /(^|_)region$/.test(name);
    // The newer framework may hide a default behind a computed argument.
    if (value === false) return !framework && offUnlessChosen.test(name);
    if (stockTexts.some(([names, texts]) => names.test(name) && texts.test(String(value)))) return true;
    return assignedArguments.test(name) || (name === "arn" && value === state.arn);
  };

  const prune = (values: State, fields: Arguments, prefix: string): State => {
    const entries = Object.entries(values).map(([name, value]) => {
      const [argument, path] = [fields[name], prefix + name];
      if (!argument || value === null) return [name, value];
      const isStock = path in stock && fits(value, stock[path], argument);
      if (isStock || isFilledIn(name, value, argument)) return [name, undefined];
      // An item of a set is known by all its values, so it would become another item if it lost one.
      if (!argument.fields || argument.collection === "set" || argument.objectAttribute) return [name, value];
      const inside = (item: unknown): unknown =>
        isState(item) ? prune(item, argument.fields ?? {}, `${path}.`) : item;
      return [name, Array.isArray(value) ? value.map(inside) : inside(value)];
    });
    const pruned: State = Object.fromEntries(entries);
    // Of a group that needs one member, the one that is set must stay.
    const isNeeded = (name: string): boolean => fields[name]?.oneOf?.every((one) => isBlank(pruned[one])) ?? false;
    return { ...pruned, ...Object.fromEntries(Object.entries(values).filter(([name]) => isNeeded(name))) };
  };
  return prune(state, schema, "");
}

/** A block fits if it has the stock's values and no other setting. */
function fits(value: unknown, stock: Stock | undefined, argument: Argument | undefined): boolean {
  if (stock === undefined) return isBlank(value) || value === argument?.default;
  if (Array.isArray(value)) {
    if (stock instanceof RegExp) return value.every((item) => fits(item, stock, argument));
    const items: readonly Stock[] = [stock].flat();
    return value.length === items.length && value.every((item) => items.some((one) => fits(item, one, argument)));
  }
  if (stock instanceof RegExp) return typeof value === "string" && stock.test(value);
  if (!isState(value) || !isState(stock)) return value === stock;
  return Object.entries(argument?.fields ?? {}).every(([name, field]) =>
    fits(value[name], Reflect.get(stock, name), field),
  );
}
