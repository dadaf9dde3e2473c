import { diffArrays } from "diff";
import { commentsOf, hasPlace, layoutOf, listText, type Entry } from "./list-layout";
import { frameOf, repeatedBy, withCreation } from "./loops";
import { declaredBy, nameCounts } from "./names";
import { pairByKeys, pairItems } from "./pairing";
import { indentAt, restyled, styleOf, type Style } from "./style";
import {
  commentsIn,
  constructKey,
  creationKeyOf,
  descendants,
  listMeaning,
  textOf,
  wholeOf,
  withEdits,
  type Edit,
  type Source,
  type Syntax,
} from "./syntax";

/** What was last written, what the user made of it, and what would be written now. */
export interface Versions<Version> {
  readonly base: Version;
  readonly mine: Version;
  readonly next: Version;
}

/** A place that the user and the tool changed in different ways. */
export interface Clash {
  readonly base?: Syntax;
  readonly next?: Syntax;
  /** The generated nodes that hold it, the outermost first. */
  readonly within: readonly Syntax[];
  /** It only declares a variable for another clash. */
  readonly isIdle?: boolean;
}

export interface MergeRules {
  /** Settles every clash for the tool's side. Otherwise the user's text stays. */
  readonly takesNext?: boolean;
  /** Changes to leave out. */
  readonly skipped?: readonly Clash[];
  /** Variables that only a conflicting change would use. They wait with it, since an unused one does not compile. */
  readonly idle?: readonly string[];
  /** Merges a changed construct that is no longer in its place, and says whether it was found elsewhere. */
  readonly follow?: (base: Syntax, next: Syntax) => boolean;
}

/** A three-way merge of syntax trees. It edits the user's text, so all that needs no change stays byte for byte. */
export class SyntaxMerge {
  readonly clashes: Clash[] = [];
  private readonly style: Style;
  /** The names that the user's own code uses, whose declarations must stay. */
  private readonly inUse: ReadonlySet<string>;
  private readonly skipped: ReadonlySet<Syntax | undefined>;
  private readonly aroundSkipped: ReadonlySet<Syntax | undefined>;
  private readonly within: Syntax[] = [];

  constructor(
    private readonly sources: Versions<Source>,
    private readonly rules: MergeRules = {},
  ) {
    const before = nameCounts(sources.base.root);
    const used = [...nameCounts(sources.mine.root)].filter(([name, count]) => count > (before.get(name) ?? 1));
    this.inUse = new Set(used.map(([name]) => name));
    this.style = styleOf(sources.mine, renamedVariables(sources));
    this.skipped = new Set(rules.skipped?.map(({ base, next }) => base ?? next));
    this.aroundSkipped = new Set(rules.skipped?.flatMap(({ within }) => within));
  }

  /** The user's file, with one of its nodes merged. */
  file(base = this.sources.base.root, mine = this.sources.mine.root, next = this.sources.next.root): string {
    const edit = { start: mine.start, end: mine.end, text: this.node(base, mine, next) };
    return withEdits(this.sources.mine.text, wholeOf(this.sources.mine), [edit]);
  }

  /** The merged text of a node. Without a base, both sides have added it. */
  private node(base: Syntax | undefined, mine: Syntax, next: Syntax): string {
    const own = textOf(this.sources.mine, mine);
    if (base?.meaning === next.meaning || mine.meaning === next.meaning || this.skipped.has(base)) return own;
    const isPinned = base && /Identifier|Pattern/.test(base.type) && this.isParameter() && this.losesName(base, next);
    if (isPinned && !(base.type === "ObjectPattern" && next.type === base.type)) return own;
    const isUntouched = base && own === textOf(this.sources.base, base) && !this.aroundSkipped.has(next);
    if (isUntouched && !this.losesName(base, next, true) && !this.rules.idle) return this.written(next, mine);

    const isWrapped = constructKey(base) !== undefined && mine.type !== "NewExpression";
    if (base && isWrapped && this.rules.follow?.(base, next)) return own;
    const loop = base && this.inNewLoop(base, mine, next);
    if (loop) return loop;
    if (this.canDescend(base, mine, next)) {
      this.within.push(next);
      const edits = next.type === "Statement" ? this.statement(base, mine, next) : this.parts(base, mine, next);
      this.within.pop();
      return withEdits(this.sources.mine.text, mine, edits);
    }
    const isReformatted = base?.meaning === mine.meaning && this.usersComments(base, mine).length === 0;
    return isReformatted || this.clash(base, next) ? this.written(next, mine) : own;
  }

  /** Where a loop has a new form and the user has edited only what it creates, their edits move into the new loop. */
  private inNewLoop(base: Syntax, mine: Syntax, next: Syntax): string | undefined {
    const [was, own, now] = [base, mine, next].map(repeatedBy);
    if (!was || !own || !now || frameOf(base, was) !== frameOf(mine, own)) return undefined;
    const hasOuterComments = this.usersComments(base, mine).length > this.usersComments(was, own).length;
    if (frameOf(base, was) === frameOf(next, now) || hasOuterComments || this.losesName(base, next)) return undefined;
    this.within.push(next);
    const creation = this.node(was, own, now);
    this.within.pop();
    return withCreation(this.written(next, mine), creation, indentAt(this.sources.mine.text, own.start));
  }

  private canDescend(base: Syntax | undefined, mine: Syntax, next: Syntax): boolean {
    const { type, label } = base ?? mine;
    if (mine.type !== type || next.type !== type || next.label !== label) return false;
    // If both sides added a construct or a list of its values, a blend of the two would be neither.
    if (!base && (constructKey(next) || (type === "ArrayExpression" && this.within.some(constructKey)))) return false;
    if (type === "Statement") return true;
    const isConfig = this.within.at(-1)?.type === "NewExpression";
    if (type === "TemplateLiteral" || (base && !isConfig && outgrowsUsersRows(base, mine, next))) return false;
    const before = base ?? mine;
    const fields = Object.keys({ ...before.children, ...next.children });
    return (
      fields.every((field) => {
        const [was, own, now] = [before.children[field], mine.children[field], next.children[field]];
        return was?.meaning === now?.meaning || (was && own && now);
      }) &&
      Object.entries(next.lists).every(
        ([field, items]) => listMeaning(items) === listMeaning(before.lists[field]) || hasPlace(mine, field),
      )
    );
  }

  private parts(base: Syntax | undefined, mine: Syntax, next: Syntax): Edit[] {
    const single = Object.entries(mine.children).flatMap(([field, own]) => {
      const now = next.children[field];
      return own && now ? { start: own.start, end: own.end, text: this.node(base?.children[field], own, now) } : [];
    });
    const changed = Object.keys(next.lists).filter(
      (field) => listMeaning(next.lists[field]) !== listMeaning(base?.lists[field]),
    );
    return [...single, ...changed.map((field) => this.list(base, mine, next, field))];
  }

  /** Merges a statement's value, and the `const name =` before it. */
  private statement(base: Syntax | undefined, mine: Syntax, next: Syntax): Edit[] {
    const [was, own, now] = [base?.children.binding, mine.children.binding, next.children.binding];
    const [ownValue = mine, nextValue = next] = [mine.children.value, next.children.value];
    const edits = [
      { start: ownValue.start, end: ownValue.end, text: this.node(base?.children.value, ownValue, nextValue) },
    ];
    if (was?.meaning === now?.meaning || own?.meaning === now?.meaning || this.skipped.has(was ?? now)) return edits;
    if (!own && now && this.waits(now)) return edits;
    if (own?.type === "ObjectPattern" && now?.type === own.type)
      return [...edits, { start: own.start, end: own.end, text: this.node(was, own, now) }];
    // The user's name for the result stays, and new code is given that name.
    const isUsers = own && (own.meaning !== was?.meaning || declaredBy(own).some((name) => this.inUse.has(name)));
    if (isUsers && (!now || now.type === own.type || !this.clash(was, now))) return edits;
    const range = { start: next.start, end: nextValue.start };
    const text = restyled(this.sources.next, next, this.style, indentAt(this.sources.mine.text, mine.start), range);
    return [...edits, { start: mine.start, end: ownValue.start, text }];
  }

  private list(base: Syntax | undefined, mine: Syntax, next: Syntax, field: string): Edit {
    const [was = [], own = [], now = []] = [base?.lists[field], mine.lists[field], next.lists[field]];
    const layout = layoutOf(this.sources.mine, mine, field, this.style.indent);
    const baseLayout = base && layoutOf(this.sources.base, base, field);
    const nextLayout = layoutOf(this.sources.next, next, field);
    const isPositional = field === "arguments" || field === "params";
    const toMine = isPositional ? byPosition(was, own) : pairItems(was, own, true);
    const toNext = isPositional ? byPosition(was, now) : pairItems(was, now, false);
    const [ownAdded, nextAdded] = [unpaired(own, toMine), unpaired(now, toNext)];
    const addedByBoth = isPositional ? byPosition(nextAdded, ownAdded) : pairByKeys(nextAdded, ownAdded);

    const entries = new Map<Syntax, Entry>(layout.entries);
    const rewrite = (item: Syntax, text: string): void => {
      entries.set(item, { lead: "", remark: "", ...entries.get(item), text });
    };
    /** From each of the next version's items to the user's item that stands for it. */
    const counterparts = new Map(addedByBoth);
    const arriving = new Set(
      nextAdded.filter(
        (item) => !addedByBoth.has(item) && !this.isSkipped(item) && !(this.declares(item) && this.waits(item)),
      ),
    );
    for (const [item, same] of addedByBoth) rewrite(same, this.node(undefined, same, item));
    for (const old of was) {
      const [kept, item] = [toMine.get(old), toNext.get(old)];
      if (kept && item) {
        counterparts.set(item, kept);
        rewrite(kept, this.node(old, kept, item));
      } else if (item && item.meaning !== old.meaning) {
        if (!this.isMergedElsewhere(old, item) && this.clash(old, item)) arriving.add(item);
      } else if (kept && this.mayRemove(old, kept)) {
        const generated = commentsOf(this.sources.base, baseLayout, old);
        const comments = commentsOf(this.sources.mine, layout, kept).filter((one) => !generated.includes(one));
        const lead = comments.map((comment) => `\n${layout.indent ?? ""}${comment}`).join("");
        if (lead) entries.set(kept, { lead, text: "", remark: "" });
        else entries.delete(kept);
      } else if (!kept && !item && constructKey(old.children.value) && this.rules.follow?.(old, old) === true) {
        this.clash(old, undefined);
      }
    }

    // Each new or moved item goes right after the one that precedes it in the next version.
    const moved = field === "properties" ? new Set() : movedItems(was, now, toNext);
    const following = new Map<Syntax | undefined, Entry[]>();
    const last: Entry[] = [];
    let anchor: Syntax | undefined;
    for (const item of now) {
      const same = counterparts.get(item);
      if (same && !moved.has(item)) anchor = same;
      else if (same ?? arriving.has(item)) {
        const entry = same ? entries.get(same) : this.entry(item, nextLayout.entries.get(item), layout.indent, mine);
        if (same) entries.delete(same);
        if (!following.has(anchor)) following.set(anchor, []);
        if (entry) (item.type === "ReturnStatement" ? last : following.get(anchor))?.push(entry);
      }
    }
    const ordered = [undefined, ...own].flatMap((item) =>
      [(item && entries.get(item)) ?? [], following.get(item) ?? []].flat(),
    );
    const model =
      [...layout.entries.values()][0]?.lead ?? (layout.indent === undefined ? layout.closing : `\n${layout.indent}`);
    const text = listText(layout, [...ordered, ...last], /^\s*/.exec(model)?.[0] ?? "");
    return { start: layout.start, end: layout.end, text };
  }

  private entry(item: Syntax, generated: Entry | undefined, indent: string | undefined, parent: Syntax): Entry {
    const text = restyled(
      this.sources.next,
      item,
      this.style,
      indent ?? indentAt(this.sources.mine.text, parent.start),
    );
    const lines = (generated?.lead ?? "").split("\n").slice(1, -1);
    const above = lines.map((line) => (line.trim() ? `\n${indent}${line.trim()}` : "\n")).join("");
    return { lead: indent === undefined ? " " : `${above}\n${indent}`, text, remark: "" };
  }

  private mayRemove(base: Syntax, mine: Syntax): boolean {
    if (this.skipped.has(base)) return false;
    const isUsed = this.declares(base) && declaredBy(mine).some((name) => this.inUse.has(name));
    // A name that only the user still needs simply stays. Imports are put right after the merge.
    if (/^Import/.test(base.type)) return !isUsed && base.meaning === mine.meaning;
    if (isUsed && base.type !== "Statement") return false;
    return (!isUsed && base.meaning === mine.meaning) || this.clash(base, undefined);
  }

  /** Whether each change to an item that the user took out has reached the place that they moved it to. */
  private isMergedElsewhere(base: Syntax, next: Syntax): boolean {
    const [before, after] = [descendants(base).filter(creationKeyOf), descendants(next).filter(creationKeyOf)];
    if (before.length === 0) return /^Import/.test(base.type);
    const byKey = new Map(after.map((node) => [creationKeyOf(node), node]));
    return (
      before.length === after.length &&
      before.every((was) => {
        const now = byKey.get(creationKeyOf(was));
        return now && (was.meaning === now.meaning || this.rules.follow?.(was, now));
      })
    );
  }

  private waits(declaration: Syntax): boolean {
    const names =
      this.rules.idle && declaration.children.value?.type !== "NewExpression" ? declaredBy(declaration) : [];
    if (names.length === 0 || !names.every((name) => this.rules.idle?.includes(name))) return false;
    this.clashes.push({ next: declaration, within: [...this.within], isIdle: true });
    return true;
  }

  private isSkipped(added: Syntax): boolean {
    return this.skipped.has(added) || this.aroundSkipped.has(added);
  }

  /** Records a clash, and says whether the tool's side is to be written. */
  private clash(base: Syntax | undefined, next: Syntax | undefined): boolean {
    if (this.within.some(({ type }) => type === "ImportDeclaration")) return false;
    this.clashes.push({ base, next, within: [...this.within] });
    return this.rules.takesNext === true;
  }

  private declares({ type }: Syntax): boolean {
    return (
      /^(Statement|Import)|Declaration$/.test(type) ||
      this.within.at(-1)?.type === "ObjectPattern" ||
      this.isParameter()
    );
  }

  private isParameter(): boolean {
    return this.within.at(-1)?.lists.params !== undefined;
  }

  /** Whether the change takes away a name that the user's code uses. */
  private losesName(base: Syntax, next: Syntax, isDeep = false): boolean {
    if (this.inUse.size === 0) return false;
    const namesIn = (node: Syntax): string[] =>
      isDeep
        ? descendants(node).flatMap((one) => (/^(Statement|Import)|Pattern$/.test(one.type) ? declaredBy(one) : []))
        : declaredBy(node);
    const kept = new Set(namesIn(next));
    return namesIn(base).some((name) => this.inUse.has(name) && !kept.has(name));
  }

  private usersComments(base: Syntax, mine: Syntax): string[] {
    const generated = commentsIn(this.sources.base, base);
    return commentsIn(this.sources.mine, mine).filter((comment) => !generated.includes(comment));
  }

  private written(next: Syntax, replaced: Syntax): string {
    return restyled(this.sources.next, next, this.style, indentAt(this.sources.mine.text, replaced.start));
  }
}

/** Whether every row of a table gets another form, which the rows that the user added would lack. */
function outgrowsUsersRows(base: Syntax, mine: Syntax, next: Syntax): boolean {
  const formsOf = ({ type, lists }: Syntax): string[] =>
    (/^(Object|Array)Expression$/.test(type) ? (lists.properties ?? lists.elements ?? []) : [])
      .map((item) => (item.type === "ObjectProperty" ? (item.children.value ?? item) : item))
      .map((row) => `${row.lists.elements?.length} ${row.lists.properties?.map(({ name }) => name).join()}`);
  const [before, after] = [formsOf(base), new Set(formsOf(next))];
  return (
    after.size > 0 &&
    before.length > 1 &&
    formsOf(mine).length > before.length &&
    before.every((form) => !after.has(form))
  );
}

function byPosition(from: readonly Syntax[], to: readonly Syntax[]): Map<Syntax, Syntax> {
  return new Map(from.flatMap((item, n) => (to[n] ? [[item, to[n]]] : [])));
}

function unpaired(items: readonly Syntax[], pairs: ReadonlyMap<Syntax, Syntax>): Syntax[] {
  const paired = new Set(pairs.values());
  return items.filter((item) => !paired.has(item));
}

/** The items of the next version that have changed their place, as when a resource comes to need a later one. */
function movedItems(
  base: readonly Syntax[],
  next: readonly Syntax[],
  toNext: ReadonlyMap<Syntax, Syntax>,
): Set<Syntax> {
  const inOldOrder = base.flatMap((item) => toNext.get(item) ?? []);
  const kept = new Set(inOldOrder);
  const changes = diffArrays(
    inOldOrder,
    next.filter((item) => kept.has(item)),
  );
  return new Set(changes.flatMap(({ added, value }) => (added ? value : [])));
}

function renamedVariables({ base, mine, next }: Versions<Source>): Map<string, string> {
  const variablesIn = ({ root }: Source): Map<string | undefined, string | undefined> =>
    new Map(
      descendants(root)
        .filter(({ type, children }) => type === "Statement" && children.binding?.type === "Identifier")
        .map(({ children }) => [constructKey(children.value), children.binding?.name]),
    );
  const [before, own] = [variablesIn(base), variablesIn(mine)];
  return new Map(
    [...variablesIn(next)].flatMap(([key, name]) => {
      const users = key && own.get(key);
      return name && users && users !== name && users !== before.get(key) ? [[name, users]] : [];
    }),
  );
}
