import { notGiven, type Generator } from "../../../generators/kit";
import { compareVersions } from "../../catalog/catalog";
import type { Verdict } from "../../model/resource";
import type { Catalog } from "../../model/schema";
import { isState } from "../../model/state";

/** Whether something that should hold the last field of a dotted path is there, and lacks it. Lists are searched through. */
function lacks(data: unknown, path: string): boolean {
  if (Array.isArray(data)) return data.some((item) => lacks(item, path));
  if (!isState(data)) return false;
  const dot = path.indexOf(".");
  return dot < 0 ? data[path] === undefined : lacks(data[path.slice(0, dot)], path.slice(dot + 1));
}

const nameOf = (path: string): string => path.slice(path.lastIndexOf(".") + 1);

/** Sets aside an object that would crash the provider, since that would cost its whole stack the plan. */
export function crashVerdict({ crashesWithout = [] }: Generator, data: unknown, catalog: Catalog): Verdict | undefined {
  for (const entry of crashesWithout) {
    const { field, fixedIn } = typeof entry === "string" ? { field: entry, fixedIn: undefined } : entry;
    if (!lacks(data, field) || (fixedIn && compareVersions(catalog.providerVersion, fixedIn) >= 0)) continue;
    const remedy = fixedIn ? `; provider ${fixedIn} and later read it` : "";
    return { kind: "unsupported", reason: `AWS gives no ${nameOf(field)} for it, which crashes the provider${remedy}` };
  }
  return undefined;
}

/** The paths to ignore because the provider cannot read them from this object's reply, each with the reason. */
export function unreadPaths({ unreadWithout = {} }: Generator, data: unknown): [path: string, reason: string][] {
  return Object.entries(unreadWithout).flatMap(([field, paths]) => {
    if (!lacks(data, field)) return [];
    return [paths].flat().map((path): [string, string] => [path, notGiven(nameOf(field))]);
  });
}
