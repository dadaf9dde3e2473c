import type { Call } from "../../__tests__/rig/mend";
import { isTree, type Tree, type Value } from "../../__tests__/rig/tree";
import { ACCOUNT, REGION } from "./placebo";

/** One thing that a request asks of an object: a field, and the values that it may have. */
export interface Criterion {
  /** In lower case and singular. */
  readonly field: string;
  readonly values: readonly string[];
  readonly isFilter?: true;
}

const paging = /token|marker|^max|limit|pagesize|^position|^startrecord|^x-id$/i;
const namesNoObject = new RegExp(`^(|/|self|true|false|\\$LATEST|\\$Latest|${ACCOUNT}|${REGION})$`);

const fieldOf = (name: string): string =>
  (name.split(".").at(-1) ?? "")
    .toLowerCase()
    .replace(/[\W_]/g, "")
    .replace(/(list|prefix|s)$/, "");

/** The last part of an ARN or a URL. Requests name an object by either, or by its name. */
export const tailOf = (id: string): string => id.replace(/:\*$/, "").split(/[/:]/).at(-1) ?? id;

/** What a request says about the objects that it wants. A member of an enum chooses a kind of reply, and no object. */
export function criteriaOf({ input, protocol }: Call, enums: ReadonlySet<string>): Criterion[] {
  const { Action, Version, ...others } = input;
  return Object.entries(protocol === "ec2" || protocol === "query" ? others : input).flatMap(
    ([name, value]): Criterion[] => {
      if (paging.test(name)) return [];
      const items = [value].flat();
      // RDS wraps its filters once more.
      const filters = isTree(value) && value.Filter ? [value.Filter].flat() : items;
      // CloudHSM's filters are a map.
      if (isTree(value) && value.clusterIds) return filterCriterion({ Name: "clusterId", Values: value.clusterIds });
      if (/^filters?$/i.test(name)) return filters.filter(isTree).flatMap(filterCriterion);
      const values = items.filter((one) => typeof one === "string").filter((one) => !namesNoObject.test(one));
      const ids = values.filter((one) => !enums.has(one) || /name$|^cluster$/i.test(name));
      return ids.length > 0 ? [{ field: fieldOf(name), values: ids }] : [];
    },
  );
}

function filterCriterion({ Name, Key = Name, Value, Values = Value }: Tree): Criterion[] {
  const values = leavesOf(Values).map(([, value]) => value);
  return typeof Key === "string" ? [{ field: fieldOf(Key), values, isFilter: true }] : [];
}

/** Each scalar at any depth, with the name of the field that holds it. */
export function leavesOf(value: Value, field = ""): [field: string, value: string][] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, field));
  if (isTree(value)) return Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, fieldOf(name)));
  return value === undefined ? [] : [[field, String(value)]];
}

export const isSameId = (a: string, b: string): boolean =>
  a === b || ((a === tailOf(b) || b === tailOf(a)) && tailOf(a) !== "");

const leaves = new WeakMap<Tree, [string, string][]>();

/** Whether the object holds one of the values. A filter's value must also stand in the field that it names. */
export function meets(object: Tree, { field, values, isFilter }: Criterion): boolean {
  const all = leaves.get(object) ?? leavesOf(object);
  leaves.set(object, all);
  return all.some(([name, held]) => (!isFilter || name.endsWith(field)) && values.some((one) => isSameId(one, held)));
}
