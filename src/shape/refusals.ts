/** Works out which arguments to leave out of a config that the provider refuses. */
import { sortedBy } from "../model/collections";
import type { Correction } from "../model/correction";
import { keyOf, type Resource } from "../model/resource";
import { schemaOf } from "../model/schema";
import { is, type Value } from "../model/value";
import { isIndex, stepInto } from "./correct";

/** One of the provider's errors. */
interface Refusal {
  /** The argument that it points at, from the outermost block inwards, with or without indexes. */
  readonly path?: readonly string[];
  readonly message: string;
}

type Drop = Extract<Correction, { kind: "dropped" }>;

/** The paths of the arguments that an error points at or mentions, the likeliest first. */
export function suspectsOf({ path = [], message }: Refusal, resource: Resource): (readonly string[])[] {
  const schema = schemaOf(resource).arguments;
  const mentioned = (message.match(/\w+_\w+|(?<=["`,])\w+(?=["`,.])/g) ?? []).map((word) => [word]);
  // Leaving out a computed argument changes no plan, so of several that clash it is the one to go.
  const computedFirst = sortedBy(mentioned, ([name = ""]) => (schema[name]?.computed ? "0" : "1"));
  // In deep blocks the provider may point at a sibling of the argument, but a path in its message is right.
  const named = /\b[a-z]\w{0,80}(?:\.\d+\.[a-z]\w{0,80})+/.exec(message)?.[0].split(".") ?? [];
  return [named, path, ...computedFirst].filter(([name = ""]) => Object.hasOwn(schema, name));
}

/** The top-level argument that each error is most likely about. */
export function argumentsNamed(resource: Resource, refusals: readonly Refusal[]): string[] {
  return [...new Set(refusals.flatMap((refusal) => suspectsOf(refusal, resource)[0]?.[0] ?? []))];
}

/** What to leave out. With `isWhole`, that answers every error. */
export function dropsFor(resource: Resource, refusals: readonly Refusal[]): { drops: Drop[]; isWhole: boolean } {
  const drops: Drop[] = [];
  let isWhole = true;
  for (const refusal of refusals) {
    const [drop] = suspectsOf(refusal, resource).flatMap((path) => dropOf(resource, path));
    // Each side of a conflict gets an error that names the other, and only one side has to go.
    const words = refusal.message.replace(/\.\d+/g, "").split(/[^\w.]+/);
    const isSettled = drops.some(
      ({ argument }) => words.includes(argument) || `${drop?.argument}.`.startsWith(`${argument}.`),
    );
    if (drop && !isSettled) drops.push(drop);
    isWhole &&= isSettled || drop !== undefined;
  }
  return { drops, isWhole };
}

/** Drops the innermost argument of a path that is optional and lies in no set. */
function dropOf(resource: Resource, path: readonly string[]): Drop[] {
  let schema = schemaOf(resource).arguments;
  let value: Value | undefined = resource.config;
  const drops: Drop[] = [];
  const steps: string[] = [];
  for (const step of path) {
    // The provider gives an index to a block that stands alone too.
    if (isIndex(step) && !Array.isArray(value)) continue;
    steps.push(step);
    value = is(value, "map") ? undefined : stepInto(value, step);
    if (value === undefined) break;
    if (isIndex(step)) continue;
    const argument = schema[step];
    if (!argument?.required) drops.push({ key: keyOf(resource), kind: "dropped", argument: steps.join("."), value });
    if (argument?.collection === "set") break;
    schema = argument?.fields ?? {};
  }
  return drops.slice(-1);
}
