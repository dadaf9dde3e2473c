import { descendants, textOf, withEdits, type Edit, type Range, type Source, type Syntax } from "./syntax";

/** The user's formatting, as far as it shows in one file. */
export interface Style {
  readonly hasSingleQuotes: boolean;
  readonly hasSemicolons: boolean;
  /** One level of indentation. */
  readonly indent: string;
  /** From a generated variable's name to the one that the user gave it. */
  readonly names: ReadonlyMap<string, string>;
}

function endsInSemicolon({ type }: Syntax): boolean {
  return /^(Statement|ReturnStatement|ImportDeclaration|TSPropertySignature|ClassProperty|TSTypeAliasDeclaration)$/.test(
    type,
  );
}

export function styleOf({ text, root }: Source, names: Style["names"]): Style {
  const nodes = descendants(root);
  const most = (some: Syntax[], test: (node: Syntax) => boolean): boolean => some.filter(test).length * 2 > some.length;
  return {
    hasSingleQuotes: most(
      nodes.filter(({ type }) => type === "StringLiteral"),
      ({ start }) => text[start] === "'",
    ),
    hasSemicolons: !most(nodes.filter(endsInSemicolon), ({ end }) => text[end - 1] !== ";"),
    indent: /^(\t| {2,8})(?=[^\s*])/m.exec(text)?.[0] ?? "  ",
    names,
  };
}

/** The indentation of the line that holds a position. */
export function indentAt(text: string, position: number): string {
  const start = position === 0 ? 0 : text.lastIndexOf("\n", position - 1) + 1;
  return /^[ \t]*/.exec(text.slice(start, Math.min(position, start + 200)))?.[0] ?? "";
}

/** A range of a generated node in the user's style, for a line that has this indentation. */
export function restyled(source: Source, node: Syntax, style: Style, indent: string, range: Range = node): string {
  const nodes = descendants(node).filter(({ start, end }) => start >= range.start && end <= range.end);
  const edits = new Map<number, Edit>();
  for (const one of nodes) {
    const edit = editFor(source, one, style);
    if (edit && !edits.has(edit.start)) edits.set(edit.start, edit);
  }
  // The lines of a template are its value, so they keep their indentation.
  const templates = nodes.filter(({ type }) => type === "TemplateElement");
  const depth = indentAt(source.text, range.start).length;
  for (const { 0: spaces, index } of textOf(source, range).matchAll(/(?<=\n) *(?=[^\n ])/g)) {
    const start = range.start + index;
    if (templates.some((one) => one.start <= start && start <= one.end)) continue;
    const extra = Math.max(0, spaces.length - depth);
    const text = indent + style.indent.repeat(Math.floor(extra / 2)) + " ".repeat(extra % 2);
    edits.set(-start, { start, end: start + spaces.length, text });
  }
  return withEdits(source.text, range, [...edits.values()]);
}

function editFor(source: Source, node: Syntax, style: Style): Edit | undefined {
  const { type, name = "", start, end } = node;
  if (type === "StringLiteral" && style.hasSingleQuotes && source.text[start] === '"' && !name.includes("'"))
    return { start, end, text: `'${source.text.slice(start + 1, end - 1).replaceAll('\\"', '"')}'` };
  if (endsInSemicolon(node) && !style.hasSemicolons && source.text[end - 1] === ";")
    return { start: end - 1, end, text: "" };
  const renamed = style.names.get(name);
  const isShorthand = type === "ObjectProperty" && node.children.value?.start === start;
  if (renamed && isShorthand) return { start, end, text: `${name}: ${renamed}` };
  return renamed && type === "Identifier" ? { start, end: start + name.length, text: renamed } : undefined;
}
