import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document, type Node } from "yaml";
import type { Place } from "./conversion";
import { childrenOf, leaf, type Solid, type Term } from "./term";
import { longForms, tagFault } from "./yaml-tags";

export const limits = { nesting: 64, aliases: 1000, values: 200_000, text: 1_000_000, files: 200 } as const;

/** A fault of the template. The message says what is wrong, and never quotes a value, which may be a secret. */
export class TemplateFault extends Error {
  constructor(
    readonly at: Place,
    message: string,
  ) {
    super(message);
  }
}

/** JSON is YAML too, so one parser gives both their line numbers. */
export function parseText(text: string): { document: Document; lineOf: (offset: number) => number } {
  const lineCounter = new LineCounter();
  // The parser's own check of keys is quadratic.
  const document = parseDocument(text, {
    lineCounter,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "silent",
    schema: "core",
  });
  const lineOf = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (!error) return { document, lineOf };
  const cause =
    error.code === "RESOURCE_EXHAUSTION"
      ? tooDeep
      : `it is not JSON or YAML (${error.code.toLowerCase().replaceAll("_", " ")})`;
  throw new TemplateFault({ path: "", line: lineOf(error.pos[0]) }, cause);
}

const tooDeep = `it nests deeper than ${limits.nesting} levels`;

/**
 * A template's text as terms, with aliases and merges expanded and each short tag in its long form.
 * `checksTags` is off for a deployed template, which CloudFormation has accepted. With `lastKeyWins`, a key may come
 * twice, as it may for SAM's command line.
 */
export function readTerms(text: string, checksTags = false, lastKeyWins = false): Term {
  const { document, lineOf } = parseText(text);
  const anchors = new Map<string, Node>();
  let [aliases, values] = [0, 0];

  const read = (node: unknown, outer: Place, depth: number, isCopy: boolean): Term => {
    if (!isNode(node)) return leaf(outer, null);
    if (depth > limits.nesting) throw new TemplateFault({ ...outer, path: "" }, tooDeep);
    if (++values > limits.values)
      throw new TemplateFault(outer, `it holds over ${limits.values} values, aliases expanded`);
    if (isAlias(node)) {
      if (!isCopy && ++aliases > limits.aliases)
        throw new TemplateFault(outer, `it has over ${limits.aliases} aliases`);
      const target = targets.get(node) ?? anchors.get(node.source);
      if (!target) throw new TemplateFault(outer, "no anchor comes before this alias");
      targets.set(node, target);
      return read(target, outer, depth, true);
    }
    if (node.anchor && !isCopy) anchors.set(node.anchor, node);
    if (checksTags) checkTag(node, outer, false);
    const term = readUntagged(node, outer, depth, isCopy);
    const key = longForms.get(node.tag);
    return key ? { kind: "structure", at: outer, entries: new Map([[key, term]]) } : term;
  };
  // An anchor's name may be used again, so a copy keeps the target that its alias first had.
  const targets = new Map<Node, Node>();

  const readUntagged = (node: Node, at: Place, depth: number, isCopy: boolean): Solid => {
    const placeOf = (child: unknown, path: string): Place => ({
      path,
      line: isNode(child) && child.range ? lineOf(child.range[0]) : at.line,
    });
    if (isSeq(node)) {
      const items = node.items.map((item, n) => read(item, placeOf(item, `${at.path}[${n}]`), depth + 1, isCopy));
      return { kind: "list", at, items };
    }
    if (!isMap(node)) return leaf(at, scalarOf(node));
    const [own, merged] = [new Map<string, Term>(), new Map<string, Term>()];
    for (const { key, value } of node.items) {
      if (!isScalar(key)) throw new TemplateFault(placeOf(key, at.path), "a key is not plain text");
      if (checksTags) checkTag(key, placeOf(key, at.path), true);
      const name = String(scalarOf(key));
      const isMerge = name === "<<" && key.type === "PLAIN";
      const place = placeOf(key, isMerge ? at.path : [at.path, name].filter(Boolean).join("."));
      if (own.has(name) && !lastKeyWins) throw new TemplateFault(place, "this key comes twice");
      const term = read(value, place, depth + 1, isCopy);
      if (!isMerge) own.set(name, term);
      for (const source of !isMerge ? [] : term.kind === "list" ? childrenOf(term) : [term]) {
        if (source.kind !== "structure") throw new TemplateFault(place, "only a map can be merged");
        for (const [name, item] of source.entries) if (!merged.has(name)) merged.set(name, item);
      }
    }
    return { kind: "structure", at, entries: new Map([...merged, ...own]) };
  };

  return read(document.contents, { path: "", line: 1 }, 0, false);
}

function checkTag(node: Node, at: Place, isKey: boolean): void {
  const fault = tagFault(node, isKey);
  if (fault) throw new TemplateFault(at, fault);
}

/** A number that would not be written back as it was typed, such as `1.10` or an account id with a leading zero, is text. */
function scalarOf(node: Node): string | number | boolean | null {
  if (!isScalar(node) || node.value === null) return null;
  const { value, source = String(value) } = node;
  if (typeof value === "string" || typeof value === "boolean") return value;
  return typeof value === "number" && String(value) === source ? value : source;
}
