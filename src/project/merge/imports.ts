import { posix } from "node:path";
import { layoutOf, listText } from "./list-layout";
import type { Versions } from "./merge-syntax";
import { nameCounts, undeclaredNames } from "./names";
import { restyled, styleOf } from "./style";
import { parseSource, textOf, wholeOf, withEdits, type Edit, type Source, type Syntax } from "./syntax";

const relativeModule = /(?<=\b(?:from|import)\s*["'])\.\.?\/[^"'\n]*/g;

/** The file that a relative import names. */
export function resolveModule(importer: string, module: string): string {
  return `${posix.join(posix.dirname(importer), module).replace(/\.[jt]s$/, "")}.ts`;
}

/** The project's files that a text imports or reads. */
export function filesUsedBy(path: string, text: string): string[] {
  if (!path.endsWith(".ts")) return [];
  const modules = (text.match(relativeModule) ?? []).map((module) => resolveModule(path, module));
  return [...modules, ...(text.match(/(?<=["'`])files\/[\w./-]+/g) ?? [])];
}

/** A generated text with its imports mended for the user's renames, its own among them. */
export function relocated(
  path: string,
  text: string,
  renames: ReadonlyMap<string, string>,
  to = renames.get(path) ?? path,
): string {
  if ((renames.size === 0 && to === path) || !path.endsWith(".ts")) return text;
  return text.replace(relativeModule, (module) => {
    const target = resolveModule(path, module);
    const relative = posix.relative(posix.dirname(to), renames.get(target) ?? target).replace(/\.ts$/, "");
    return relative.startsWith("../") ? relative : `./${relative}`;
  });
}

export function importsIn({ root }: Source): Syntax[] {
  return (root.lists.body ?? []).filter(({ type }) => type === "ImportDeclaration");
}

const localName = (specifier: Syntax): string => specifier.children.local?.name ?? "";

/** Gives a merged file the imports that it has come to need, and takes away those that the merge left unused. */
export function withImportsMended(path: string, text: string, { mine, next }: Omit<Versions<Source>, "base">): string {
  const merged = path.endsWith(".ts") ? parseSource(path, text) : undefined;
  if (!merged) return text;
  const [before, after] = [nameCounts(mine.root), nameCounts(merged.root)];
  const isIdle = (one: Syntax): boolean => after.get(localName(one)) === 1 && before.get(localName(one)) !== 1;
  const edits = importsIn(merged).flatMap((statement): Edit | [] => {
    const { specifiers = [] } = statement.lists;
    if (!specifiers.some(isIdle)) return [];
    const end = statement.end + Number(text[statement.end] === "\n");
    if (specifiers.every(isIdle)) return { start: statement.start, end, text: "" };
    if (specifiers.some(({ type }) => type !== "ImportSpecifier")) return [];
    const layout = layoutOf(merged, statement, "specifiers");
    const used = [...layout.entries].flatMap(([specifier, entry]) => (isIdle(specifier) ? [] : entry));
    return { ...layout, text: listText(layout, used, layout.indent === undefined ? " " : `\n${layout.indent}`) };
  });

  const missing = undeclaredNames(merged);
  const style = styleOf(mine, new Map());
  const added = [next, mine].flatMap((source) =>
    importsIn(source).flatMap((statement) => {
      const { specifiers = [] } = statement.lists;
      const needed = specifiers.filter((specifier) => missing.delete(localName(specifier)));
      const [first, last] = [specifiers[0], specifiers.at(-1)];
      if (!first || !last || needed.length === 0) return [];
      const head =
        source.text.slice(statement.start, first.start) + needed.map((one) => textOf(source, one)).join(", ");
      const module = statement.children.source ?? statement;
      const from = source.text.slice(last.end, module.start) + restyled(source, module, style, "");
      return `${head}${from}${style.hasSemicolons ? ";" : ""}\n`;
    }),
  );
  const start = (importsIn(merged).at(-1) ?? merged.root.lists.body?.[0])?.start ?? 0;
  return withEdits(text, wholeOf(merged), [...edits, { start, end: start, text: added.join("") }]);
}
