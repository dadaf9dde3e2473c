/** The rules by which a property and an argument have the same name. Each is an equality, so nothing is guessed. */
import type { Argument, Arguments } from "../../src/model/schema";
import type { Shape } from "./spec";

export function bare(name: string): string {
  return name.toLowerCase().replace(/[_.:]/g, "");
}

/** What a type or a structure may call itself: `UserPoolClient` gives that, `PoolClient` and `Client`. */
export function nounsOf(name: string): string[] {
  const words = name.split(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/);
  return words.map((_, n) => bare(words.slice(n).join("")));
}

/** One spelling for the words that have two. */
function spelt(name: string): string {
  return bare(name)
    .replaceAll("configuration", "config")
    .replaceAll("identifier", "id")
    .replace(/^enable(?!d)(.+)/, "$1enabled");
}

function plurals(name: string): string[] {
  return [`${name}s`, `${name}es`, name.replace(/y$/, "ies"), `${name}list`, name.replace(/s$/, "list")];
}

/** The names that an argument's property may have, from the strictest rule to the loosest. */
function spellings(name: string, argument: Argument, nouns: readonly string[]): string[][] {
  const own = spelt(name);
  const isRepeated = argument.collection !== undefined || argument.kind === "block";
  const forms = [own, ...(isRepeated ? plurals(own) : []), ...(own === "tags" ? ["resourcetags"] : [])];
  const qualified = nouns
    .map(spelt)
    .flatMap((noun) => [
      ...forms.map((form) => noun + form),
      ...(own.startsWith(noun) ? [own.slice(noun.length)] : []),
    ]);
  return [[own], forms, qualified];
}

/**
 * The property of each argument that has one of the same name and shape. Apart from case and punctuation, a list may
 * have the plural, and either side may start with the name of what holds it: a repository's `RepositoryName` is its
 * `name`. A property that a stricter rule or an override has taken is not matched again.
 */
export function matchNames(source: Shape, schema: Arguments, taken: ReadonlySet<string>): Map<string, string> {
  const matches = new Map<string, string>();
  const open = Object.entries(schema).filter(([, { writeOnly, deprecated }]) => !writeOnly && !deprecated);
  for (const rule of [0, 1, 2]) {
    const used = new Set([...matches.values(), ...(rule > 0 ? taken : [])]);
    for (const [name, argument] of open.filter(([one]) => !matches.has(one))) {
      const wanted = spellings(name, argument, source.nouns)[rule] ?? [];
      const [only, rival] = [...source.fields].filter(
        ([property, shape]) => !used.has(property) && wanted.includes(spelt(property)) && fits(shape, argument),
      );
      if (only && !rival) matches.set(name, only[0]);
    }
  }
  return matches;
}

/** The fields that hold an entry's key and value, if the shape is a list of such entries. */
export function pairOf({ isList, fields }: Shape): readonly [string, string] | undefined {
  const names = [...fields.keys()];
  const [key, value] = [/(Key|Name)$/i, /Value$/i].map((ending) => names.find((name) => ending.test(name)));
  return isList && key && value && (names.length === 2 || key + value === "KeyValue") ? [key, value] : undefined;
}

function fits(shape: Shape, argument: Argument): boolean {
  const { kind, isList = false } = shape;
  if (argument.collection === "map") return isList ? pairOf(shape) !== undefined : kind === "map" || kind === "json";
  // Where the provider takes one block of a list, the other items are reported when a template has them.
  if (argument.kind === "block") return kind === "structure";
  if (argument.kind === "raw" || kind === "structure" || kind === "map") return false;
  if (kind === "json") return argument.kind === "string" && !argument.collection;
  // A string may hold a number or a boolean, but those two never stand for each other.
  const agrees =
    kind === argument.kind || (kind === "string" && !argument.enum) || (argument.kind === "string" && !argument.enum);
  return agrees && isList === (argument.collection !== undefined);
}
