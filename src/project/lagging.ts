import { adoptedSettings } from "../../generators/tables/after-adoption";
import { revisedTypes } from "../../generators/tables/revisions";
import { isFrozen, stackPath, type Placed, type Project } from "../model/project";
import { keyOf, type Resource } from "../model/resource";
import { schemaOf } from "../model/schema";
import type { Standing } from "../model/standing";
import { isState, itemsOf, type State } from "../model/state";
import { block, fromPlain } from "../model/value";
import { differences, type Change, type Difference } from "../shape/differences";
import { codeHas } from "./code-has";
import type { Folder } from "./folder/folder";

interface Comparison {
  /** The resources for the manifest. Each keeps the values that its code has, even where AWS has newer ones. */
  readonly resources: readonly Placed[];
  /** The changes that go into files that the user has not edited. */
  readonly written: readonly Change[];
  /** The changes that edited files lack. Every run finds them again, until the code has them. */
  readonly lagging: readonly Change[];
}

/**
 * Compares the resources that a run has read with the code. `before` and `after` have their secrets hidden, and
 * `read` holds the same resources as AWS gave them.
 */
export function compareWithCode(
  folder: Folder,
  before: Project,
  after: Project,
  read: readonly Resource[],
  standing: Standing | undefined,
): Comparison {
  const placeKey = ({ stack, type, address }: Placed): string => `${stack} ${type}.${address}`;
  const stored = new Map(before.resources.map((resource) => [placeKey(resource), resource]));
  const inClear = new Map(read.map((resource) => [keyOf(resource), resource]));
  const written: Change[] = [];
  const lagging: Change[] = [];
  const resources = after.resources.map((live) => {
    const [old, clear] = [stored.get(placeKey(live)), inClear.get(keyOf(live))];
    if (!old || !clear) return live;
    if (!isFrozen(live.file, (file) => folder.stateOf(stackPath(live.stack, file)))) {
      const found = differences(old.config, live.config);
      if (found.length > 0) written.push({ resource: live, differences: found });
      return live;
    }
    if (standing?.declares(old) === false) return old;
    const { resource, differences: lacking } = lag(old, live, clear, standing);
    if (lacking.length > 0) lagging.push({ resource, differences: lacking });
    return resource;
  });
  return { resources, written, lagging };
}

function lag(old: Placed, live: Placed, clear: Resource, standing: Standing | undefined): Change {
  const [code, applied] = [standing?.synthesized(old), standing?.applied(old)];
  const schema = schemaOf(live).arguments;
  const attributeOf = (address: string, name: string): unknown => standing?.attribute(old.stack, address, name);
  const ignored = code ? ignoredIn(code) : ignoredBy(old);
  const turnedOn = adoptedSettings(live.type, { id: live.importId, config: live.config.fields }) ?? {};
  const fields = { ...live.config.fields };
  const lacking: Difference[] = [];
  const unwritten: string[] = [];

  for (const name of new Set([old.config.fields, fields, code ?? {}].flatMap((one) => Object.keys(one)))) {
    if (name in turnedOn) continue;
    if (code && codeHas(clear.config.fields[name], code[name], schema[name], attributeOf)) continue;
    const [was, now] = [old.config.fields[name], fields[name]];
    let found = differences(was, now, name);
    if (found.length === 0 && old.unwritten?.includes(name)) {
      unwritten.push(name);
      found = [{ path: name, before: now, after: now }];
    }
    // The user applied a value of their own, and AWS has since gone back to the one that the manifest holds.
    const own = code?.[name];
    if (
      found.length === 0 &&
      ["number", "boolean"].includes(typeof own) &&
      own === applied?.[name] &&
      now !== undefined
    ) {
      found = [{ path: name, before: fromPlain(own), after: now }];
    }
    found = found.filter(({ path }) => !isIgnored(path, ignored));
    if (found.length === 0) continue;
    lacking.push(...found);
    if (was === undefined) Reflect.deleteProperty(fields, name);
    else fields[name] = was;
  }

  // Report only ignored paths that are new. If the user removed an earlier one, that was their decision.
  const owed = Object.keys(live.ignore ?? {}).filter((path) => !old.ignore?.[path] && !isIgnored(path, ignored));
  if (owed.length > 0) lacking.push({ path: ignoreChangesPath, before: ignored, after: [...ignored, ...owed] });
  const ignore = owed.length > 0 ? old.ignore : live.ignore;
  const resource = { ...live, config: block(fields), ignore, ...(unwritten.length > 0 && { unwritten }) };
  return { resource, differences: lacking };
}

const ignoreChangesPath = "lifecycle.ignore_changes";

/** The paths that our own code for a resource ignores. */
export function ignoredBy({ type, ignore = {} }: Resource): string[] {
  return [...Object.keys(ignore), ...(revisedTypes[type]?.arguments ?? [])];
}

function ignoredIn({ lifecycle }: State): string[] {
  return isState(lifecycle) ? itemsOf([lifecycle.ignore_changes ?? []].flat()).map(String) : [];
}

/** Whether one of these `ignore_changes` paths covers an argument's dotted path. */
export function isIgnored(path: string, ignored: readonly string[]): boolean {
  const dotted = (one: string): string => one.replaceAll("[0]", "").replace(/\["(.*)"\]/, ".$1");
  return ignored.some((one) => one === "all" || `${dotted(path)}.`.startsWith(`${dotted(one)}.`));
}
