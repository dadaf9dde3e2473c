import { structuredPatch } from "diff";
import { templateText } from "../../code/template-text";
import { masker } from "../../shape/secrets/masker";
import { nameLooksSecret } from "../../shape/secrets/names";
import { hiddenMark } from "../../shape/secrets/scrub";
import { descendants, hasSyntax, parseSource, wholeOf, withEdits, type Source, type Syntax } from "./syntax";

/** Finding a diff takes time in the square of its length, so one with more changed lines is not shown. */
const maxEditLength = 5000;

/** The forms in which a value may stand in code. Quotes make even a very short one long enough to search for. */
export function formsInCode(value: string): string[] {
  const escaped = JSON.stringify(templateText(value)).slice(1, -1);
  return [value, escaped, `"${escaped}"`, `'${escaped}'`];
}

export type Differ = (path: string, before: string | undefined, after: string | undefined) => string;

/** Gives a function that writes a file's change as a unified diff, with no secret in it. */
export function differ(secrets: Iterable<string>): Differ {
  const lines = (value: string): string[] =>
    value
      .split("\n")
      .map((line) => line.trim())
      .filter(({ length }) => length >= 8);
  const mask = masker(
    [...secrets].flatMap((value) => [...formsInCode(value), ...(value.includes("\n") ? lines(value) : [])]),
  );
  // Code itself can look like a secret, as `password: secret("name")` does, so only its values and comments are masked.
  const valueOrComment = new RegExp(`${literal.source}|//.*|/\\*.*|^\\s*\\*.*`, "g");
  const masked = (path: string, line: string): string =>
    hasSyntax(path) ? line.replace(valueOrComment, (one) => mask(one)) : mask(line);
  return (path, before, after) => {
    const header = [
      `--- ${before === undefined ? "/dev/null" : `a/${path}`}`,
      `+++ ${after === undefined ? "/dev/null" : `b/${path}`}`,
    ];
    // A file may be deleted because its text has become a secret.
    if (after === undefined) return header.join("\n");
    const options = { context: 3, maxEditLength: before === undefined ? Infinity : maxEditLength };
    const patch = structuredPatch(path, path, before ?? "", after, undefined, undefined, options);
    const hunks = patch?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldLines === 0 ? oldStart - 1 : oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...withoutReplacedValues(path, lines).map(
        (line) => line.charAt(0) + masked(path, withoutNamedSecrets(line.slice(1))),
      ),
    ]);
    return [...header, ...(hunks ?? [`More than ${maxEditLength} lines differ.`])].join("\n");
  };
}

const literal = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|\b\d[\d_.]*\b/g;

/** Where a secret's name takes a value's place, the old lines hold the secret, and perhaps one that we never saw. */
function withoutReplacedValues(path: string, lines: readonly string[]): readonly string[] {
  const added = lines.filter((line) => line.startsWith("+")).join("\n");
  if (!/\bsecret\w*\(|\w+Secrets\(|\{\{secret:/.test(added)) return lines;
  const kept = new Set(added.match(literal)?.map((one) => one.replace(/^['"]|['"]$/g, "")));
  const masked = (line: string): string =>
    hasSyntax(path)
      ? line.replace(literal, (one) => (kept.has(one.replace(/^['"]|['"]$/g, "")) ? one : hiddenMark))
      : `-${hiddenMark}`;
  return lines.map((line) => (line.startsWith("-") ? masked(line) : line));
}

/** The user's own lines may hold secrets that the project does not know. */
function withoutNamedSecrets(line: string): string {
  return line.replace(
    /(?<![\w-])([\w-]+)(["']?(?:: ?(?=["'`])|=| = (?=["'`])))("[^"]*"|'[^']*'|`[^`]*`|[^\s"'`]+)/g,
    (whole, name: string, between: string, value: string) =>
      nameLooksSecret(name) && !value.includes("{{secret:") ? name + between + hiddenMark : whole,
  );
}

/** An old text with a mark for each value that the new one lacks, since any of them may now be a secret. */
export function withoutOldValues(path: string, old: string, next: string): string {
  const source = hasSyntax(path) ? parseSource(path, old) : undefined;
  if (!source) {
    const kept = new Set(next.split("\n"));
    return old
      .split("\n")
      .map((line) => (kept.has(line) || line === "" ? line : hiddenMark))
      .join("\n");
  }
  const values = (one: Source | undefined): Syntax[] =>
    (one ? descendants(one.root) : []).filter(({ type }) =>
      /^(StringLiteral|NumericLiteral|TemplateElement)$/.test(type),
    );
  const kept = new Set(values(parseSource(path, next)).map(({ meaning }) => meaning));
  const edits = values(source)
    .filter(({ meaning }) => !kept.has(meaning))
    .map(({ type, start, end }) => ({ start, end, text: type === "TemplateElement" ? hiddenMark : `"${hiddenMark}"` }));
  return withEdits(old, wholeOf(source), edits);
}
