import { indentAt } from "./style";
import { creationKeyOf, descendants, parseSource, withEdits, wholeOf, type Syntax } from "./syntax";

/** The one creation that a statement repeats, whether by `for` or by a function that maps a table. */
export function repeatedBy(statement: Syntax): Syntax | undefined {
  if (statement.type !== "ForOfStatement" && statement.children.value?.type !== "CallExpression") return undefined;
  const [only, another] = descendants(statement).filter(creationKeyOf);
  return another || only?.lists.arguments?.[1]?.type === "StringLiteral" ? undefined : only;
}

/** A loop's meaning without that of its creation. */
export function frameOf(loop: Syntax, creation: Syntax): string {
  return loop.meaning.replace(creation.meaning, "");
}

/** A loop's text with another creation in it, whose first line had this indentation. */
export function withCreation(loop: string, creation: string, indent: string): string | undefined {
  const source = parseSource("loop.ts", loop);
  const [old] = source ? descendants(source.root).filter(creationKeyOf) : [];
  if (!source || !old) return undefined;
  // The lines of a template are its value, so a creation that has such lines keeps its indentation.
  const hasLongTemplate = creation.split("`").some((piece, n) => n % 2 === 1 && piece.includes("\n"));
  const text = hasLongTemplate ? creation : creation.replaceAll(`\n${indent}`, `\n${indentAt(loop, old.start)}`);
  return withEdits(loop, wholeOf(source), [{ start: old.start, end: old.end, text }]);
}
