import { sortedBy } from "../model/collections";
import type { Correction } from "../model/correction";
import type { TagFilter } from "../model/ignored-tags";
import type { Placed } from "../model/project";
import { keyOf, type Verdict } from "../model/resource";
import { schemaOf } from "../model/schema";
import { isBlank, type State } from "../model/state";
import { is, member, type Value } from "../model/value";
import { corrected } from "../project/corrections";
import { inexpressibleArguments, valueAt } from "../shape/correct";
import { readingOf } from "../terraform/isolate";
import type { PlanError } from "../terraform/plan";
import type { Examined } from "./examine";
import { isReal, type PlanDifference } from "./plan-differences";

type Edit = Exclude<Correction, { kind: "excluded" }>;

export interface Fix {
  /** As it is to be written, unless it leaves the code. */
  readonly resource: Placed;
  readonly corrections: readonly Correction[];
  /** Why it leaves the code. */
  readonly verdict?: Verdict;
}

/** The next step towards a clean import of one resource, if there is one. `mask` hides secrets in an error's text. */
export function fixFor(
  resource: Placed,
  { reading, errors, differences }: Examined,
  isIgnoredTag: TagFilter,
  mask: (text: string) => string,
): Fix | undefined {
  const key = keyOf(resource);
  const exclude = (reason: string, value?: Value): Fix => ({
    resource,
    corrections: [{ key, kind: "excluded", reason, value }],
    verdict: { kind: "unsupported", reason },
  });
  if (reading?.kind === "missing") {
    return { ...exclude("the provider does not find it"), verdict: { kind: "deleted", reason: "it no longer exists" } };
  }
  if (reading?.kind !== "read") return reading && !reading.isPassing ? exclude(mask(reading.reason)) : undefined;

  const { state } = reading;
  const attempt = (edits: readonly Edit[]): Fix | undefined => {
    const corrections: Edit[] = [];
    let result = resource;
    for (const edit of edits) {
      const next = corrected(result, edit, state, isIgnoredTag);
      if (next) corrections.push(edit);
      result = next ?? result;
    }
    return corrections.length > 0 ? { resource: result, corrections } : undefined;
  };
  const live = (names: readonly string[], verbatim?: true): Edit[] =>
    [...new Set(names)].map((argument) => ({ key, kind: "live", argument, verbatim }));

  const [rejection] = errors;
  if (rejection) {
    if (errors.map(readingOf).some((error) => error.kind === "failed" && error.isPassing)) return undefined;
    const suspects = errors.map((error) => suspectsOf(error, resource));
    const drops: Edit[] = [];
    for (const [n, { message }] of errors.entries()) {
      // Each side of a conflict gets an error that names the other, and only one side has to go.
      const isSettled = drops.some(({ argument }) =>
        message
          .replace(/\.\d+/g, "")
          .split(/[^\w.]+/)
          .includes(argument),
      );
      const [drop] = (suspects[n] ?? []).flatMap((path) => dropOf(resource, path));
      if (drop && !isSettled) drops.push(drop);
    }
    return (
      attempt(live(suspects.flat().flatMap(([name]) => name ?? []))) ??
      attempt(drops) ??
      exclude(`the provider rejects its config: ${mask(rejection.message).replace(/\s+/g, " ")}`, resource.config)
    );
  }

  const unread = differences.filter((difference) => isNeverRead(difference, resource));
  const known = differences.filter((one) => !unread.includes(one) && !one.isUnknown);
  const differing = (differences.some(isReal) ? known.filter(isReal) : known).map(({ argument }) => argument);
  const isFault = differing.length === 0 || unread.some(isReal);
  const ignores = [...(isFault ? unread : []), ...unknownOnly(differences, resource, state)].map(({ path }): Edit => ({
    key,
    kind: "ignored",
    argument: path,
  }));
  return (
    attempt(live([...differing, ...inexpressibleArguments(resource)])) ??
    attempt(live(differing, true)) ??
    attempt(ignores)
  );
}

/**
 * Whether the provider never reads an argument, which shows as null after an import. But null can also mean "unset in
 * AWS", for a collection or a resource built on the plugin framework. There, an optional value is the code's mistake.
 */
function isNeverRead({ live, isUnknown, argument, path }: PlanDifference, { type, catalog, config }: Placed): boolean {
  if (live !== null || isUnknown) return false;
  const { framework, arguments: schema } = catalog.schemaOf(type);
  const { required, sensitive, collection } = schema[argument] ?? {};
  const isGiven = valueAt(config, path.replaceAll("[0]", "")) !== undefined;
  return !isGiven || Boolean(required ?? sensitive) || !(framework ?? collection);
}

/** Attributes that the provider leaves unread and then plans to compute, when nothing else differs. */
function unknownOnly(
  differences: readonly PlanDifference[],
  { config }: Placed,
  state: State,
): readonly PlanDifference[] {
  const isLoose = ({ isUnknown, argument }: PlanDifference): boolean =>
    isUnknown && !(argument in config.fields) && isBlank(state[argument]);
  return differences.every(isLoose) ? differences : [];
}

/** The paths of the arguments that an error points at or mentions, the likeliest first. */
function suspectsOf({ path = [], message }: PlanError, { type, catalog }: Placed): (readonly string[])[] {
  const schema = catalog.schemaOf(type).arguments;
  const mentioned = (message.match(/\w+_\w+|(?<=["`,])\w+(?=["`,.])/g) ?? []).map((word) => [word]);
  // Leaving out a computed argument changes no plan, so of several that clash it is the one to go.
  const computedFirst = sortedBy(mentioned, ([name = ""]) => (schema[name]?.computed ? "0" : "1"));
  return [path, ...computedFirst].filter(([name = ""]) => Object.hasOwn(schema, name));
}

/** Drops the innermost part of a path that is optional and lies in no list. */
function dropOf(resource: Placed, path: readonly string[]): Edit[] {
  let schema = schemaOf(resource).arguments;
  let value: Value | undefined = resource.config;
  const drops: Edit[] = [];
  for (const [n, name] of path.entries()) {
    value = is(value, "block") ? member(value, name) : undefined;
    if (value === undefined) break;
    const argument = path.slice(0, n + 1).join(".");
    if (!schema[name]?.required) drops.push({ key: keyOf(resource), kind: "dropped", argument, value });
    schema = schema[name]?.fields ?? {};
  }
  return drops.slice(-1);
}
