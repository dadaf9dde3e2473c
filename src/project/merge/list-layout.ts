import { indentAt } from "./style";
import { commentsIn, type Range, type Source, type Syntax } from "./syntax";

/** An item of a list as it is written. */
export interface Entry {
  /** The space and the comments before it. */
  readonly lead: string;
  readonly text: string;
  /** A comment that follows it on its line. */
  readonly remark: string;
}

/** How a list of statements, properties or values is written in a file. */
export interface ListLayout extends Range {
  readonly entries: ReadonlyMap<Syntax, Entry & Range>;
  readonly hasCommas: boolean;
  readonly hasLastComma: boolean;
  /** The items' indentation, if they have lines of their own. */
  readonly indent?: string;
  /** What must follow the items, if the list was empty. */
  readonly closing: string;
}

const bracketed = /^(Object|Array)(Expression|Pattern)$|^(BlockStatement|TSInterfaceBody|ClassBody)$/;

/** Whether items can be written into a list. An empty one needs brackets of its own to show where. */
export function hasPlace(parent: Syntax, field: string): boolean {
  return Boolean(parent.lists[field]?.length) || bracketed.test(parent.type) || parent.type === "Program";
}

export function layoutOf(source: Source, parent: Syntax, field: string, unit = "  "): ListLayout {
  const { text } = source;
  const items = parent.lists[field] ?? [];
  const hasCommas = field !== "body" && field !== "members";
  // What precedes a file's first statement is its header, which stays on top.
  let start = parent.type === "Program" ? (items[0]?.start ?? text.length) : (items[0]?.start ?? 0);
  if (bracketed.test(parent.type)) start = parent.start + 1;
  else if (parent.type !== "Program") while (/\s/.test(text[start - 1] ?? "")) start--;

  const entries = new Map<Syntax, Entry & Range>();
  const tail = /(?:((?:\s|\/\*(?:[^*]|\*(?!\/))*\*\/)*),)?([ \t]*(?:\/\/.*|\/\*.*?\*\/(?=[ \t]*\n)))?/y;
  let [end, hasLastComma] = [start, false];
  for (const item of items) {
    tail.lastIndex = item.end;
    const [whole = "", beforeComma, remark = ""] = tail.exec(text) ?? [];
    const own = text.slice(item.start, item.end);
    const range = { start: end, end: item.end + whole.length };
    const lead = text.slice(end, item.start).replace(hasCommas ? /^(\s*),/ : /^()/, "$1");
    entries.set(item, { ...range, lead, text: own, remark: (beforeComma?.trim() ? beforeComma : "") + remark });
    [end, hasLastComma] = [range.end, beforeComma !== undefined];
  }

  const outer = indentAt(text, parent.start);
  const [first] = items;
  const hasLines = !hasCommas || text.slice(start, first?.start ?? parent.end).includes("\n");
  const inner = parent.type === "Program" ? "" : first ? indentAt(text, first.start) : outer + unit;
  const isClosed = first || parent.type === "Program" || text.slice(start, parent.end).includes("\n");
  const closing = isClosed ? "" : hasLines ? `\n${outer}` : /^Object/.test(parent.type) ? " " : "";
  return { start, end, entries, hasCommas, hasLastComma, indent: hasLines ? inner : undefined, closing };
}

/** The comments that belong to an item: those before it, in it and after it. */
export function commentsOf(source: Source, layout: ListLayout | undefined, item: Syntax): string[] {
  return commentsIn(source, layout?.entries.get(item) ?? item);
}

/** Writes entries as a list. An entry with no text holds only comments. */
export function listText(layout: ListLayout, entries: readonly Entry[], opening: string): string {
  const last = entries.findLastIndex(({ text }) => text !== "");
  const between = layout.indent === undefined ? " " : `\n${layout.indent}`;
  const pieces = entries.map(({ lead, text, remark }, n) => {
    const space = /^\s*/.exec(lead)?.[0] ?? "";
    const before = entries[n - 1];
    const mustBreak = Boolean(before && /\/\//.test(before.text ? before.remark : before.lead)) || !layout.hasCommas;
    const isEnough = mustBreak ? space.includes("\n") : space !== "";
    const fitting = n === 0 ? opening : isEnough ? space : mustBreak ? `\n${layout.indent ?? ""}` : between;
    const comma = layout.hasCommas && text && (n < last || layout.hasLastComma) ? "," : "";
    return fitting + lead.slice(space.length) + text + comma + remark;
  });
  return pieces.join("") + (entries.length > 0 ? layout.closing : "");
}
