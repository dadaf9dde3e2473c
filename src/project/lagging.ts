import { adoptedSettings } from "../../generators/tables/after-adoption";
import { revisedTypes } from "../../generators/tables/revisions";
import { placeOf, type Placed, type Project } from "../model/project";
import { keyOf, type Resource } from "../model/resource";
import { schemaOf, type Argument, type Arguments } from "../model/schema";
import type { Standing } from "../model/standing";
import { isState, itemsOf, type State } from "../model/state";
import { fromPlain, is, member, type Value } from "../model/value";
import { differences, keysOf, type Change, type Difference } from "../shape/differences";
import { codeHas, type Attributes } from "./code-has";

export interface Comparison {
  /** The resources for the manifest. */
  readonly resources: readonly Placed[];
  /** What has changed in AWS since the manifest was written. */
  readonly changed: readonly Change[];
}

/** Compares what a run has read with the manifest. Both projects have their secrets hidden. */
export function compareWithManifest(
  before: Project,
  after: Project,
  read: readonly Resource[],
  standing: Standing | undefined,
): Comparison {
  const stored = new Map(before.resources.map((resource) => [placeOf(resource), resource]));
  const isRead = new Set(read.map(keyOf));
  const changed: Change[] = [];
  const resources = after.resources.map((live) => {
    const old = stored.get(placeOf(live));
    if (!old || !isRead.has(keyOf(live))) return live;
    // The user has taken it out of the code, so there is nothing to update.
    if (standing?.declares(old) === false) return old;
    const resource = old.unwritten ? { ...live, unwritten: old.unwritten } : live;
    const found = differences(old.config, live.config);
    if (found.length > 0) changed.push({ resource, differences: found });
    return resource;
  });
  return { resources, changed };
}

/** A value of AWS that the code should have: one that has just changed, or one that an earlier run could not write. */
export interface Owed extends Difference {
  /** What synthesis shows. It cannot tell if the stack was not run, or if the value is an expression. */
  readonly code: "has" | "lacks" | "unknown";
}

/** The code as synthesis gives it. */
export interface Synthesized {
  readonly argumentsOf: (resource: Placed) => State | undefined;
  readonly attribute: Standing["attribute"];
}

/** What each resource's code should have, for the resources of which there is any. `read` is in the clear. */
export function owedValues(
  { resources, changed }: Comparison,
  read: readonly Resource[],
  synthesized: Synthesized,
): Map<Placed, Owed[]> {
  const changes = new Map(changed.map(({ resource, differences }) => [keyOf(resource), differences]));
  const owing = resources.filter((resource) => resource.unwritten ?? changes.has(keyOf(resource)));
  const inClear = new Map(owing.length > 0 ? read.map((resource) => [keyOf(resource), resource]) : []);
  return new Map(
    owing.map((resource) => {
      const fresh = changes.get(keyOf(resource)) ?? [];
      const earlier = (resource.unwritten ?? []).filter((path) => fresh.every((one) => one.path !== path));
      const code = synthesized.argumentsOf(resource);
      const { config } = inClear.get(keyOf(resource)) ?? resource;
      const attributeOf: Attributes = (address, name) => synthesized.attribute(resource.stack, address, name);
      const owed = [...fresh, ...earlier.map((path): Difference => ({ path }))].map((difference): Owed => {
        const { path } = difference;
        const schema = schemaOf(resource).arguments;
        const { live, written, argument } = valuesAt(path, config, code, schema);
        const now = valuesAt(path, resource.config, undefined, schema).live;
        const isPlain = typeof written !== "object" && !String(written).includes("${") && typeof now !== "object";
        // Text in the user's code may be a secret, so it is never quoted.
        const inCode =
          !code || !isPlain || typeof written === "string"
            ? now
            : written === undefined
              ? undefined
              : fromPlain(written);
        const before = fresh.includes(difference) ? difference.before : inCode;
        const has = code && (isIgnored(path, ignoredIn(code)) || codeHas(live, written, argument, attributeOf));
        return { path, before, after: now, code: has ? "has" : code && isPlain ? "lacks" : "unknown" };
      });
      return [resource, owed];
    }),
  );
}

/** Follows a dotted path, whose keys may hold dots themselves, through a config and through its synthesized code. */
function valuesAt(
  path: string,
  live: Value | undefined,
  written: unknown,
  schema: Arguments | undefined,
): { live: Value | undefined; written: unknown; argument: Argument | undefined } {
  const [fields] = [written].flat();
  const own = isState(fields) ? fields : {};
  const keys = [...(keysOf(live) ?? []), ...Object.keys(own)];
  const key = keys.includes(path) ? path : (keys.find((one) => path.startsWith(`${one}.`)) ?? path);
  const argument = is(live, "map") ? undefined : schema?.[key];
  if (key === path) return { live: member(live, key), written: own[key], argument };
  return valuesAt(path.slice(key.length + 1), member(live, key), own[key], argument?.fields);
}

/** Where the user applied a value of their own, and AWS has since gone back to the one that the manifest holds. */
export function revertedValues(resource: Placed, standing: Standing | undefined): Difference[] {
  const [code, applied] = [standing?.synthesized(resource), standing?.applied(resource)];
  if (!code || !applied) return [];
  const { type, importId: id, config } = resource;
  const turnedOn = adoptedSettings(type, { id, config: config.fields }) ?? {};
  return Object.entries(code).flatMap(([path, own]) => {
    const isApplied = ["number", "boolean"].includes(typeof own) && own === applied[path] && !(path in turnedOn);
    const now = config.fields[path];
    const isReverted = isApplied && now !== undefined && typeof now !== "object" && String(now) !== String(own);
    return isReverted && !isIgnored(path, ignoredIn(code)) ? { path, before: fromPlain(own), after: now } : [];
  });
}

/** The paths that our own code for a resource ignores. */
export function ignoredBy({ type, ignore = {} }: Resource): string[] {
  return [...Object.keys(ignore), ...(revisedTypes[type]?.arguments ?? [])];
}

export function ignoredIn({ lifecycle }: State): string[] {
  return isState(lifecycle) ? itemsOf([lifecycle.ignore_changes ?? []].flat()).map(String) : [];
}

/** Whether one of these `ignore_changes` paths covers an argument's dotted path. */
export function isIgnored(path: string, ignored: readonly string[]): boolean {
  const dotted = (one: string): string => one.replaceAll("[0]", "").replace(/\["(.*)"\]/, ".$1");
  return ignored.some((one) => one === "all" || `${dotted(path)}.`.startsWith(`${dotted(one)}.`));
}
