import { builders, printer, utils } from "prettier/doc";

/**
 * The little TypeScript that generated code needs, laid out as prettier would lay it out. Using prettier's printer
 * without its parser is what keeps a large account fast.
 */

const { breakParent, conditionalGroup, fill, group, hardline, ifBreak, indent, indentIfBreak, join, line, softline } =
  builders;

export type Doc = builders.Doc;

const trailingComma = ifBreak(",");

export const printWidth = 120;

/** A line this short fits until it is nested some seventeen levels deep. */
const surelyFits = 84;

/** An expression, and what prettier's rules need to know of it. */
export interface Expression {
  readonly doc: Doc;
  /** `text` moves to the next line if it is too long; an `atom` never does. */
  readonly shape: "text" | "atom" | "number" | "object" | "array" | "call";
  readonly size?: number;
  /** An object or array on one line, where nothing forces it onto several. */
  readonly flat?: string | undefined;
}

export function print(doc: Doc, depth = 0): string {
  const options = { printWidth: printWidth - 2 * depth, tabWidth: 2, useTabs: false };
  return indented(printer.printDocToString(doc, options).formatted, "  ".repeat(depth));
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

export function string(text: string): Expression {
  return { doc: quoted(text), shape: "text" };
}

export function scalar(value: number | boolean | null): Expression {
  return { doc: String(value).replace("e+", "e"), shape: typeof value === "number" ? "number" : "atom" };
}

/** A variable, or a property of one. */
export function name(code: string): Expression {
  return { doc: code, shape: code.includes(".") ? "text" : "atom" };
}

export function templateLiteral(parts: readonly (string | { code: string })[]): Expression {
  const text = parts.map((part) =>
    typeof part === "string" ? escapeText(part).replace(/`|\$\{/g, "\\$&") : `\${${part.code}}`,
  );
  return { doc: `\`${text.join("")}\``, shape: "atom" };
}

export function comment(text: string): Doc {
  return [`// ${text.replace(invisible, " ").trimEnd()}`, hardline, breakParent];
}

/** As far as prettier takes the quotes off a key, which is within the basic plane. */
const identifier = /^(?!.*[\u{10000}-\u{10ffff}])[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

export function property(key: string, value: Expression): Doc {
  const left =
    key === "__proto__" ? '["__proto__"]' : /^[a-z]\w*$/i.test(key) || identifier.test(key) ? key : quoted(key);
  return left.length < 5 ? (shortLine(left, ": ", value) ?? [left, ": ", value.doc]) : assignment(left, ":", value);
}

/** No character is wider than its bytes, so a line that passes needs no measuring. */
export function fitsOnLine(text: string, width = printWidth): boolean {
  return text.length <= width && Buffer.byteLength(text) <= width;
}

function shortLine(left: Doc, between: string, { doc, flat = plain(doc) }: Expression): string | undefined {
  const text = typeof left === "string" && flat !== undefined ? left + between + flat : undefined;
  return text && fitsOnLine(text, surelyFits) ? text : undefined;
}

function plain(doc: Doc): string | undefined {
  return typeof doc === "string" ? doc : undefined;
}

function onOneLine(open: string, items: readonly (Doc | undefined)[], close: string): string | undefined {
  return items.length > 0 && items.every((item) => typeof item === "string")
    ? open + items.join(", ") + close
    : undefined;
}

export function assignment(left: Doc, operator: string, value: Expression): Doc {
  const { doc, shape } = value;
  // Most pairs are short, and one string is far cheaper to lay out than a group.
  const pair = shortLine(left, `${operator} `, value);
  if (pair) return pair;
  if (shape === "text") return [left, operator, group(indent([line, doc]))];
  if (shape === "atom" || shape === "number") return [left, operator, " ", doc];
  const id = Symbol("assignment");
  return group([left, operator, group(indent(line), { id }), indentIfBreak(doc, { groupId: id })]);
}

export function object(properties: readonly Doc[], expanded = false): Expression {
  const inside: Doc[] = [];
  for (const property of properties) inside.push(inside.length > 0 ? "," : "", line, property);
  const body = ["{", indent(inside), trailingComma, line, "}"];
  return {
    doc: properties.length > 0 ? group(body, { shouldBreak: expanded }) : "{}",
    shape: "object",
    size: properties.length,
    flat: expanded ? undefined : onOneLine("{ ", properties, " }"),
  };
}

export function array(items: readonly Expression[]): Expression {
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
    : onOneLine(
        "[",
        items.map((item) => item.flat ?? item.doc),
        "]",
      );
  return { doc, shape: "array", size: items.length, flat };
}

export function parenthesised(items: readonly Doc[], shouldBreak = false): Doc {
  return group(["(", indent([softline, join([",", line], [...items])]), ifBreak(","), softline, ")"], { shouldBreak });
}

export function call(callee: string, args: readonly Expression[]): Expression {
  const docs = args.map(({ doc }) => doc);
  const last = args.at(-1);
  if (!last?.size) {
    const short = args.length === 1 && typeof last?.doc === "string" && last.doc.length <= printWidth / 4;
    return { doc: [callee, parenthesised(docs)], shape: short && !callee.startsWith("new ") ? "text" : "call" };
  }
  // A final object or array opens on the call's own line if that line fits.
  const hugged = (doc: Doc): Doc => ["(", ...docs.slice(0, -1).map((arg) => [arg, ", "]), doc, ")"];
  const forced = utils.willBreak(last.doc);
  const layouts = [hugged(group(last.doc, { shouldBreak: true })), parenthesised(docs, true)];
  return {
    doc: [callee, forced ? breakParent : "", conditionalGroup(forced ? layouts : [hugged(last.doc), ...layouts])],
    shape: "call",
  };
}

/** Statements one after another, with a blank line around each that takes several lines. */
export function paragraphs(statements: readonly string[]): string {
  const isLong = (n: number): boolean => statements[n]?.includes("\n") ?? false;
  return statements.map((text, n) => (n > 0 && (isLong(n) || isLong(n - 1)) ? `\n${text}` : text)).join("\n");
}
