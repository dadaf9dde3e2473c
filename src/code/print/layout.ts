import { builders, printer, utils } from "prettier/doc";

/**
 * Lays out literals, objects, arrays and assignments as prettier would. Generated code has to pass `prettier --check`,
 * and prettier's parser is too slow for a large account, so we use only its line-breaking engine.
 */

const { breakParent, fill, group, hardline, ifBreak, indent, indentIfBreak, join, line, softline } = builders;

export type Doc = builders.Doc;

const trailingComma = ifBreak(",");

export const printWidth = 120;

/** A line this short fits until it is nested some seventeen levels deep. */
const surelyFits = 84;

/** A printed value, and what prettier's rules need to know of it. */
export interface Printed {
  readonly doc: Doc;
  /** After `=` or `:`, a long `text` or `operation` moves to the next line as a whole, and an `atom` never moves. */
  readonly shape: "text" | "operation" | "atom" | "number" | "object" | "array" | "call";
  /** How many properties or items an object or array has. */
  readonly size?: number;
  /** An object or array on one line, where nothing forces it onto several. */
  readonly flat?: string | undefined;
  /** Other layouts: where the parent already indents it, as an argument, and before a dot or after `!`. */
  readonly unindented?: Doc;
  readonly asArgument?: Doc;
  readonly bracketed?: Doc;
  /** A lambda's layout when it starts on the line of the call that takes it. */
  readonly hugged?: Doc;
  /** It is a call that takes a lambda. As one of several arguments, it puts each of them on its own line. */
  readonly takesLambda?: boolean;
}

export function print(doc: Doc, depth = 0): string {
  const options = { printWidth: printWidth - 2 * depth, tabWidth: 2, useTabs: false };
  return indented(printer.printDocToString(doc, options).formatted, "  ".repeat(depth));
}

export function onOneLine(doc: Doc): string {
  const options = { printWidth: Infinity, tabWidth: 2, useTabs: false };
  return printer.printDocToString(utils.removeLines(doc), options).formatted;
}

function indented(text: string, margin: string): string {
  return margin ? margin + text.replaceAll("\n", `\n${margin}`) : text;
}

/** Characters that would be invisible or would mislead a reader of the code. */
const invisible = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

function escapeText(text: string): string {
  if (!/[^ -~]|\\/.test(text)) return text;
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)/g, (escape, character) => (character === '"' ? '"' : escape))
    .replace(invisible, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

export function quoted(text: string): string {
  if (!/[^ -~]|[\\"]/.test(text)) return `"${text}"`;
  const quote = text.includes('"') && text.split('"').length > text.split("'").length ? "'" : '"';
  return quote + escapeText(text).replaceAll(quote, `\\${quote}`) + quote;
}

export function string(text: string): Printed {
  return { doc: quoted(text), shape: "text" };
}

export function scalar(value: number | boolean | null): Printed {
  return { doc: String(value).replace("e+", "e"), shape: typeof value === "number" ? "number" : "atom" };
}

/** A variable, or a property of one. */
export function name(code: string): Printed {
  return { doc: code, shape: "text" };
}

export function templateLiteral(parts: readonly (string | { code: string })[]): Printed {
  const text = parts.map((part) =>
    typeof part === "string" ? escapeText(part).replace(/`|\$\{/g, "\\$&") : `\${${part.code}}`,
  );
  return { doc: `\`${text.join("")}\``, shape: "atom" };
}

export function commentLine(text: string): string {
  return `// ${text.replace(invisible, " ").trimEnd()}`;
}

export function commented(text: string, doc: Doc): Doc {
  return [commentLine(text), hardline, breakParent, doc];
}

/** The keys that prettier writes without quotes. It keeps the quotes if a character is above U+FFFF. */
const identifier = /^(?!.*[\u{10000}-\u{10ffff}])[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

export function property(key: string, value: Printed): Doc {
  const left =
    key === "__proto__" ? '["__proto__"]' : /^[a-z]\w*$/i.test(key) || identifier.test(key) ? key : quoted(key);
  // Prettier keeps a value on the line of a short key.
  const staysOnLine = left.length < 5 && value.shape !== "operation";
  return staysOnLine ? (shortLine(left, ": ", value) ?? [left, ": ", value.doc]) : assignment(left, ":", value);
}

/** No character is wider than its bytes, so a line that passes needs no measuring. */
export function fitsOnLine(text: string, width = printWidth): boolean {
  return text.length <= width && Buffer.byteLength(text) <= width;
}

function shortLine(left: Doc, between: string, { doc, flat = plain(doc) }: Printed): string | undefined {
  const text = typeof left === "string" && flat !== undefined ? left + between + flat : undefined;
  return text && fitsOnLine(text, surelyFits) ? text : undefined;
}

function plain(doc: Doc): string | undefined {
  return typeof doc === "string" ? doc : undefined;
}

function joined(open: string, items: readonly (Doc | undefined)[], close: string): string | undefined {
  return items.length > 0 && items.every((item) => typeof item === "string")
    ? open + items.join(", ") + close
    : undefined;
}

export function assignment(left: Doc, operator: string, value: Printed): Doc {
  const { doc, shape } = value;
  // Most pairs are short, and one string is far cheaper to lay out than a group.
  const pair = shortLine(left, `${operator} `, value);
  if (pair) return pair;
  if (shape === "operation") return [left, operator, group(indent([line, value.unindented ?? doc]))];
  if (shape === "text") return [left, operator, group(indent([line, doc]))];
  if (shape === "atom" || shape === "number") return [left, operator, " ", doc];
  const id = Symbol("assignment");
  return group([left, operator, group(indent(line), { id }), indentIfBreak(doc, { groupId: id })]);
}

export function object(properties: readonly Doc[], expanded = false): Printed {
  const inside: Doc[] = [];
  for (const property of properties) inside.push(inside.length > 0 ? "," : "", line, property);
  const body = ["{", indent(inside), trailingComma, line, "}"];
  return {
    doc: properties.length > 0 ? group(body, { shouldBreak: expanded }) : "{}",
    shape: "object",
    size: properties.length,
    flat: expanded ? undefined : joined("{ ", properties, " }"),
  };
}

export function array(items: readonly Printed[]): Printed {
  const alike = (shape: string): boolean => items.length > 1 && items.every((item) => item.shape === shape);
  const shouldBreak = (alike("object") || alike("array")) && items.every(({ size = 0 }) => size > 1);
  const docs = items.map(({ doc }) => doc);
  const id = Symbol("array");
  const comma = ifBreak(",", "", { groupId: id });
  const body = alike("number")
    ? fill(docs.flatMap((doc, n) => (n < docs.length - 1 ? [[doc, ","], line] : [[doc, comma]])))
    : [join([",", line], docs), comma];
  const doc = items.length > 0 ? group(["[", indent([softline, body]), softline, "]"], { shouldBreak, id }) : "[]";
  const flat = shouldBreak
    ? undefined
    : joined(
        "[",
        items.map((item) => item.flat ?? item.doc),
        "]",
      );
  return { doc, shape: "array", size: items.length, flat };
}

export function parenthesised(items: readonly Doc[], shouldBreak = false): Doc {
  return group(["(", indent([softline, join([",", line], [...items])]), ifBreak(","), softline, ")"], { shouldBreak });
}

/** A union type, with a member on each line if it is too long for one. */
export function union(members: Doc[]): Doc {
  return members.length > 1 ? group(indent([softline, group([ifBreak("| "), join([line, "| "], members)])])) : members;
}

/** A union among a type's arguments, which indent it already. */
export function unionArgument(members: Doc[]): Doc {
  return group([ifBreak("| "), join([line, "| "], members)]);
}

export function typeArguments(type: Doc, args: Doc[]): Doc {
  return [type, group(["<", indent([softline, join([",", line], args)]), softline, ">"])];
}
