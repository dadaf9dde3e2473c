import { parse, parseExpression, type ParserOptions } from "@babel/parser";
import { creationKey } from "../../model/creation-key";
import { isState } from "../../model/state";

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A node of a TypeScript or JSON file, without what formatting can change. */
export interface Syntax extends Range {
  readonly type: string;
  /** What the node says apart from its children, such as an operator or a literal's value. */
  readonly label: string;
  /** An identifier's or a property's name, or the value of a string or of a template's piece. */
  readonly name?: string;
  readonly children: Readonly<Record<string, Syntax | undefined>>;
  readonly lists: Readonly<Record<string, readonly Syntax[] | undefined>>;
  /** Equal for two nodes that differ only in layout, comments, quotes and semicolons. */
  readonly meaning: string;
}

export interface Source {
  readonly text: string;
  readonly root: Syntax;
  readonly comments: readonly Range[];
}

const options: ParserOptions = {
  sourceType: "module",
  plugins: ["typescript"],
  attachComment: false,
  createParenthesizedExpressions: true,
};

export function hasSyntax(path: string): boolean {
  return /\.(ts|json)$/.test(path) && !path.startsWith("files/");
}

/** Parses a file, or gives `undefined` if it has a syntax error. */
export function parseSource(path: string, text: string): Source | undefined {
  try {
    if (path.endsWith(".json")) {
      const parsed = parseExpression(text, options);
      return { text, root: syntaxOf({ ...parsed }), comments: rangesOf(parsed.comments) };
    }
    const { program, comments } = parse(text, options);
    return { text, root: syntaxOf({ ...program }), comments: rangesOf(comments) };
  } catch {
    return undefined;
  }
}

function rangesOf(comments: readonly Partial<Range>[] | null | undefined): Range[] {
  return (comments ?? []).map(({ start = 0, end = 0 }) => ({ start, end }));
}

const notMeaning = new Set(["type", "start", "end", "loc", "range", "extra", "comments", "errors", "shorthand"]);

type Parsed = Readonly<Record<string, unknown>>;

function syntaxOf(parsed: Parsed): Syntax {
  const children: Record<string, Syntax> = {};
  const lists: Record<string, Syntax[]> = {};
  let label = "";
  let name: string | undefined;
  for (const [field, value] of Object.entries(parsed)) {
    if (notMeaning.has(field) || value === null || value === undefined || value === false) continue;
    if (Array.isArray(value)) lists[field] = value.filter(isState).map(syntaxOf);
    else if (!isState(value) || !value.type) label += `${field}=${JSON.stringify(value)} `;
    else if (["key", "property", "imported"].includes(field) && !parsed.computed)
      name = String(value.name ?? value.value);
    else children[field] = syntaxOf(value);
  }
  if (name !== undefined) label += JSON.stringify(name);
  else if (parsed.type === "Identifier" || parsed.type === "StringLiteral") name = String(parsed.name ?? parsed.value);
  else if (parsed.type === "TemplateElement" && isState(parsed.value)) name = String(parsed.value.cooked);
  const [start, end] = [Number(parsed.start), Number(parsed.end)];
  const node = asStatement({ type: String(parsed.type), start, end, label, name, children, lists });
  const inner = node.type === "ParenthesizedExpression" ? children.expression?.meaning : undefined;
  return { ...node, meaning: inner ?? meaningOf(node) };
}

/** Gives `x()`, `const a = x()` and `this.a = x()` one form, since a result gains and loses its name as others use it. */
function asStatement(node: Omit<Syntax, "meaning">): Omit<Syntax, "meaning"> {
  const statement = (value: Syntax | undefined, binding?: Syntax): Omit<Syntax, "meaning"> => {
    return { ...node, type: "Statement", label: "", children: binding ? { binding, value } : { value }, lists: {} };
  };
  const { expression } = node.children;
  if (node.type === "ExpressionStatement") {
    const isAssignment = expression?.type === "AssignmentExpression" && expression.label === 'operator="=" ';
    return isAssignment ? statement(expression.children.right, expression.children.left) : statement(expression);
  }
  const [only, another] = node.lists.declarations ?? [];
  return only?.children.init && !another ? statement(only.children.init, only.children.id) : node;
}

function meaningOf({ type, label, children, lists }: Omit<Syntax, "meaning">): string {
  const single = Object.entries(children).map(([field, child]) => `${field}:${child?.meaning}`);
  const many = Object.entries(lists).map(([field, items]) => `${field}:${listMeaning(items)}`);
  return `${type}(${label}${single.join()}${many.join()})`;
}

export function listMeaning(items: readonly Syntax[] = []): string {
  return items.map(({ meaning }) => meaning).join();
}

export function childrenOf({ children, lists }: Syntax): Syntax[] {
  return [...Object.values(children), ...Object.values(lists).flat()].filter((child) => child !== undefined);
}

/** A node and all that it holds. */
export function descendants(node: Syntax, found: Syntax[] = []): Syntax[] {
  found.push(node);
  for (const child of childrenOf(node)) descendants(child, found);
  return found;
}

export function textOf({ text }: Source, { start, end }: Range): string {
  return text.slice(start, end);
}

/** The text of each comment in a range. */
export function commentsIn(source: Source, { start, end }: Range): string[] {
  if (!/\/[/*]/.test(source.text.slice(start, end))) return [];
  return source.comments.filter((one) => one.start >= start && one.end <= end).map((one) => textOf(source, one));
}

export interface Edit extends Range {
  readonly text: string;
}

/** The text of a range, with edits that lie in it and do not overlap. */
export function withEdits(text: string, { start, end }: Range, edits: readonly Edit[]): string {
  const ordered = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  const pieces = ordered.map((edit, n) => text.slice(ordered[n - 1]?.end ?? start, edit.start) + edit.text);
  return pieces.join("") + text.slice(ordered.at(-1)?.end ?? start, end);
}

export function wholeOf({ text }: Source): Range {
  return { start: 0, end: text.length };
}

/** The class and the id of an expression such as `new Vpc(scope, "main", ...)`. */
export function constructOf(node: Syntax | undefined): { className: string; id: string } | undefined {
  const [className, id] = [node?.children.callee?.name, node?.lists.arguments?.[1]];
  if (node?.type !== "NewExpression" || !className || id?.type !== "StringLiteral") return undefined;
  return { className, id: id.name ?? "" };
}

export function constructKey(node: Syntax | undefined): string | undefined {
  const construct = constructOf(node);
  return construct && `new ${construct.className} ${construct.id}`;
}

/** Like `constructKey`, and also for what a loop creates. Two loops may have the same key. */
export function creationKeyOf(node: Syntax | undefined): string | undefined {
  const [className, id] = [node?.children.callee?.name, node?.lists.arguments?.[1]];
  if (node?.type !== "NewExpression" || !className || !id) return undefined;
  const pieces = id.lists.quasis?.flatMap(({ name }, n) => (n > 0 ? [undefined, name] : [name]));
  return creationKey(className, pieces ?? [id.type === "StringLiteral" ? id.name : undefined]);
}
