import type { Argument, Arguments } from "../../src/model/schema";
import { child, nameOf, parentOf } from "./config";
import { type Evidence, rivalsOf } from "./constraints";
import { CORRECTIONS } from "./corrections";

/** Several rules on one value may be alternatives, so their union is taken: it never refuses what the provider accepts. */
function valueFacts(
  { rules, doubtful, caseInsensitive }: Evidence,
  path: string,
  kind: Argument["kind"],
): Partial<Argument> {
  const seen = rules.get(path);
  if (!seen || doubtful.has(path)) return {};
  if (kind === "number") {
    const bounds = seen.flatMap((rule) => (rule.kind === "enum" ? rule.members.map(Number) : [rule.min, rule.max]));
    const [min, max] = [Math.min(...bounds), Math.max(...bounds)];
    return { ...(Number.isFinite(min) && { min }), ...(max < Number.MAX_SAFE_INTEGER && { max }) };
  }
  const members = [...new Set(seen.flatMap((rule) => (rule.kind === "enum" ? rule.members : [])))];
  return members.some(Boolean) ? { enum: members, ...(caseInsensitive.has(path) && { caseInsensitive: true }) } : {};
}

function relationFacts(evidence: Evidence, path: string): Partial<Argument> {
  const isSibling = (other: string): boolean => parentOf(other) === parentOf(path) && evidence.subject.paths.has(other);
  const siblings = (paths: readonly string[]): string[] => [...new Set(paths.filter(isSibling).map(nameOf))].sort();
  const relations = [...evidence.relations.values()];
  const conflicts = siblings(rivalsOf(evidence, path));
  const requires = siblings(
    relations.flatMap(({ kind, paths: [self, ...others] }) => (kind === "requires" && self === path ? others : [])),
  );
  // A group cut down to its siblings would be false, so one that reaches further is left out.
  const [oneOf = []] = relations
    .filter(
      ({ kind, paths }) =>
        (kind === "exactlyOne" || kind === "atLeastOne") && paths.includes(path) && paths.every(isSibling),
    )
    .map(({ paths }) => siblings(paths))
    .sort((a, b) => b.length - a.length);
  return {
    ...(conflicts.length > 0 && { conflicts }),
    ...(requires.length > 0 && { requires }),
    ...(oneOf.length > 1 && { oneOf }),
  };
}

/** The arguments, each with whatever `factsOf` adds to it. */
export function annotate(
  fields: Arguments,
  factsOf: (path: string, argument: Argument) => Partial<Argument>,
  parent = "",
): Arguments {
  const entries = Object.entries(fields).map(([name, argument]): [string, Argument] => {
    const path = child(parent, name);
    const nested = argument.fields && { fields: annotate(argument.fields, factsOf, path) };
    return [name, { ...argument, ...nested, ...factsOf(path, argument) }];
  });
  return Object.fromEntries(entries);
}

export function constraintsOf(
  evidence: Evidence,
  path: string,
  { kind }: Argument,
  textRules: Partial<Argument>,
): Partial<Argument> {
  if (!evidence.subject.paths.has(path)) return {};
  const value = CORRECTIONS[child(evidence.subject.type, path)] ?? {
    ...valueFacts(evidence, path, kind),
    ...textRules,
  };
  return { ...value, ...relationFacts(evidence, path) };
}
