import type { Correction } from "../model/correction";
import type { TagFilter } from "../model/ignored-tags";
import type { Placed } from "../model/project";
import { keyOf, type Verdict } from "../model/resource";
import { isBlank, type State } from "../model/state";
import type { Value } from "../model/value";
import { corrected } from "../project/corrections";
import { inexpressibleArguments, valueAt } from "../shape/correct";
import { dropsFor, suspectsOf } from "../shape/refusals";
import { readingOf } from "../terraform/isolate";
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
    const suspects = errors.flatMap((error) => suspectsOf(error, resource));
    return (
      attempt(live(suspects.flatMap(([name]) => name ?? []))) ??
      attempt(dropsFor(resource, errors).drops) ??
      exclude(`the provider rejects its config: ${mask(rejection.message).replace(/\s+/g, " ")}`, resource.config)
    );
  }

  const unread = differences.filter((difference) => isNeverRead(difference, resource));
  const known = differences.filter((one) => !unread.includes(one) && (!one.isUnknown || isAdded(one)));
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

/** A block that only the code has is a difference, even if Terraform would compute some of its members. */
function isAdded({ live, planned }: PlanDifference): boolean {
  return isBlank(live) && !isBlank(planned);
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
