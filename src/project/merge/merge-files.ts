import { posix } from "node:path";
import { isImportFile, stackFile } from "../../model/project";
import { hashWords } from "../folder/hash";
import { describeClashes, type Conflict } from "./conflict";
import type { Edits } from "./edits";
import { filesUsedBy, relocated, withImportsMended } from "./imports";
import { mergeLines } from "./merge-lines";
import { SyntaxMerge, type Clash, type MergeRules, type Versions } from "./merge-syntax";
import { newlyUnused } from "./names";
import { creationKeyOf, descendants, hasSyntax, parseSource, type Source, type Syntax } from "./syntax";

export interface FileRules {
  /** Whose side settles a file's conflicts, if the user has said. */
  readonly sideFor: (path: string) => "mine" | "next" | undefined;
  /** The files that are to stay as they are. */
  readonly isHeld: (path: string) => boolean;
}

/** Merges the code that would be written now with the user's files. It writes nothing. */
export class FileMerge {
  /** The files that change, by where they are. `undefined` deletes one. Lines end in LF. */
  readonly changes = new Map<string, string | undefined>();
  /** The base of each file's next merge. */
  readonly bases = new Map<string, string>();
  readonly conflicts: Conflict[] = [];
  private readonly missing = new Set<string>();

  constructor(
    readonly edits: Edits,
    readonly generated: ReadonlyMap<string, string>,
    private readonly rules: FileRules,
  ) {
    for (const [path, next] of generated) this.update(path, next);
    this.restoreNeeded();
    for (const path of this.missing) this.mergeMissing(path, generated.get(path) ?? "");
    this.holdTextsOfConflicts();
    this.removeUnused([...edits.bases.keys()].filter((path) => !generated.has(path)));
  }

  /** A file's text once the changes are made. */
  textAt(location: string): string | undefined {
    if (this.changes.has(location)) return this.changes.get(location);
    return this.edits.folder.hashOf(location) === undefined ? undefined : this.edits.folder.textOf(location);
  }

  /** The TypeScript files once the changes are made. */
  codeFiles(): string[] {
    const all = new Set([...this.edits.folder.codeFiles(), ...this.changes.keys()]);
    return [...all].filter(
      (path) => path.endsWith(".ts") && (!this.changes.has(path) || this.changes.get(path) !== undefined),
    );
  }

  private update(path: string, next: string): void {
    const { edits } = this;
    const [state, base] = [edits.stateOf(path), edits.bases.get(path)];
    this.bases.set(path, next);
    if (state === "deleted") return void this.missing.add(path);
    if (state !== "absent" && base === next) return this.noteReformatted(path, next);
    const [location, text] = [edits.locationOf(path), relocated(path, next, edits.renames)];
    if (this.textAt(location) === text) return;
    if (this.rules.isHeld(path)) return this.hold(path, text);
    if (state === "absent" || state === "pristine") return void this.changes.set(location, text);
    this.merge(path, {
      base: relocated(path, base ?? "", edits.renames),
      mine: this.textAt(location) ?? "",
      next: text,
    });
  }

  /** Running a formatter over a user data file changes the instance, although nobody meant it to. */
  private noteReformatted(path: string, next: string): void {
    if (!path.startsWith("files/") || this.edits.stateOf(path) !== "edited") return;
    if (hashWords(next) !== hashWords(this.textAt(path) ?? "")) return;
    const side = this.rules.sideFor(path);
    if (side === "next") this.changes.set(path, next);
    else if (!side) this.conflicts.push({ path, location: path, wanted: next, ids: [], isConfined: true });
  }

  private merge(path: string, texts: Versions<string>): void {
    const location = this.edits.locationOf(path);
    // Bytes that are not text in the file's encoding would be lost in writing it back.
    if (texts.mine.includes("\uFFFD") && !texts.base.includes("\uFFFD")) return this.hold(path, texts.next);
    if (hasSyntax(path)) return this.mergeSyntax(path, texts);
    const { text, wanted, base } = mergeLines(texts, /^\.\w+ignore$/.test(path));
    const side = this.rules.sideFor(path);
    this.change(location, side === "next" ? wanted : text);
    if (side || text === wanted) return;
    this.bases.set(path, base);
    const address = path.startsWith("files/") ? posix.basename(path).split(".")[0] : undefined;
    this.conflicts.push({ path, location, wanted, ids: [address], isConfined: true });
  }

  private mergeSyntax(path: string, texts: Versions<string>): void {
    const location = this.edits.locationOf(path);
    const empty = path.endsWith(".json") ? "{}" : "";
    const [base, mine, next] = [texts.base || empty, texts.mine, texts.next].map((text) => parseSource(path, text));
    const side = this.rules.sideFor(path);
    if (!base || !mine || !next)
      return side === "next" ? this.change(location, texts.next) : this.hold(path, texts.next);

    const moves = new Map<Syntax, { next: Syntax; holder: string }>();
    const follow = (was: Syntax, now: Syntax): boolean => {
      const key = creationKeyOf(was);
      const holder = creations(base, key).length === 1 ? this.edits.holderOf(path, key) : undefined;
      if (holder && creations(parseSource(holder, this.textAt(holder) ?? ""), key).length > 1) return false;
      if (holder && was !== now) moves.set(was, { next: now, holder });
      return holder !== undefined;
    };
    const clashes: Clash[] = [];
    const conflicts: Conflict[] = [];
    const mergeInto = (file: string, own: Source, nodes?: Versions<Syntax>): void => {
      const sources = { base, mine: own, next };
      const imported = file === location ? next : parseSource(file, relocated(location, next.text, new Map(), file));
      const run = (rules: MergeRules): [string, Clash[]] => {
        const merge = new SyntaxMerge(sources, rules);
        const text = merge.file(nodes?.base, nodes?.mine, nodes?.next);
        return [withImportsMended(file, text, { mine: own, next: imported ?? next }), merge.clashes];
      };
      const chosen = side ?? this.rules.sideFor(file);
      const attempt = run({ follow, takesNext: chosen === "next" });
      const idle = attempt[1].length > 0 ? newlyUnused(parseSource(file, attempt[0]), [own, next]) : [];
      const [text, found] = idle.length > 0 ? run({ follow, takesNext: chosen === "next", idle }) : attempt;
      if (this.textAt(file) !== undefined) this.change(file, text);
      if (chosen || found.length === 0) return;
      const around = nodes ? descendants(next.root).filter((one) => holds(one, nodes.next)) : [];
      clashes.push(...found.map((clash) => ({ ...clash, within: [...around, ...clash.within] })));
      conflicts.push({
        path,
        location: file,
        wanted: run({ follow, takesNext: true })[0],
        ...describeClashes(
          path,
          found.filter(({ isIdle }) => !isIdle),
        ),
      });
    };

    mergeInto(location, mine);
    for (const [was, { next: now, holder }] of moves) {
      const own = parseSource(holder, this.textAt(holder) ?? "");
      const [node] = creations(own, creationKeyOf(was));
      if (own && node) mergeInto(holder, own, { base: was, mine: node, next: now });
    }
    if (clashes.length === 0) return;
    this.conflicts.push(...conflicts);
    const partial = new SyntaxMerge({ base, mine: base, next }, { skipped: clashes }).file();
    const original = new Map([...this.edits.renames].map(([from, to]) => [to, from]));
    this.bases.set(path, relocated(location, partial, original));
  }

  /** Writes again the deleted files that the project cannot do without. */
  private restoreNeeded(): void {
    const isEntry = (path: string): boolean =>
      path === "main.ts" ||
      isImportFile(path) ||
      (posix.basename(path) === stackFile && this.edits.folder.loadsEveryStack()) ||
      !(path.endsWith(".ts") || path.startsWith("files/"));
    if (this.missing.size === 0) return;
    const needed = new Set([...[...this.missing].filter(isEntry), ...this.usedFiles()]);
    for (const path of needed) {
      if (!this.missing.delete(path)) continue;
      const text = relocated(path, this.generated.get(path) ?? "", this.edits.renames);
      // A stack's other files may have been deleted with the one that is written again.
      for (const used of filesUsedBy(path, text)) needed.add(used);
      if (this.rules.isHeld(path)) this.hold(path, text);
      else this.changes.set(path, text);
    }
  }

  /** The user has done away with this file, perhaps by spreading its resources over files of their own. */
  private mergeMissing(path: string, next: string): void {
    const base = this.edits.bases.get(path) ?? "";
    if (base === next || /^(aws|lib)\//.test(path)) return;
    if (this.rules.sideFor(path) === "next") this.changes.set(path, next);
    else if (this.rules.isHeld(path)) this.hold(path, next);
    else this.merge(path, { base, mine: "", next });
  }

  /** A text with placeholders for secrets needs the call that fills them in, so it waits for that call. */
  private holdTextsOfConflicts(): void {
    const lines = (text = ""): string[] => text.split("\n");
    for (const { location, wanted } of this.conflicts.filter(({ path }) => path.endsWith(".ts"))) {
      const present = new Set(lines(this.textAt(location)));
      const absent = lines(wanted).filter((line) => !present.has(line));
      for (const path of filesUsedBy(location, absent.join("\n")).filter((path) => path.startsWith("files/"))) {
        const text = this.changes.get(path);
        if (this.changes.delete(path)) this.hold(path, text);
      }
    }
  }

  /** Deletes the files that are no longer generated, unless the user's code needs them or is in them. */
  private removeUnused(paths: readonly string[]): void {
    const { edits } = this;
    const present = paths.filter((path) => edits.stateOf(path) !== "deleted" && edits.stateOf(path) !== "absent");
    if (present.length === 0) return;
    const leaving = new Map(present.map((path) => [edits.locationOf(path), path]));
    const staying = new Set<string>();
    for (const [location, path] of leaving) {
      const side = this.rules.sideFor(path);
      const isChanged = edits.isChanged(path);
      if (!this.rules.isHeld(path) && (side === "next" || !(isChanged || this.hasOwnComments(path)))) continue;
      staying.add(location);
      if (side === "mine") continue;
      this.bases.set(path, edits.bases.get(path) ?? "");
      this.conflicts.push({
        path,
        location,
        ids: [],
        isConfined: this.rules.isHeld(path) || !isChanged || !path.endsWith(".ts"),
      });
    }
    const used = new Set([...this.usedFiles((path) => !leaving.has(path)), ...staying]);
    for (const location of used) {
      const path = leaving.get(location);
      if (path === undefined) continue;
      for (const other of filesUsedBy(location, this.textAt(location) ?? "")) used.add(other);
      if (!staying.has(location)) this.bases.set(path, edits.bases.get(path) ?? "");
    }
    for (const location of leaving.keys()) if (!used.has(location)) this.changes.set(location, undefined);
  }

  /** Whether the user wrote comments below the file's header. */
  private hasOwnComments(path: string): boolean {
    if (this.edits.stateOf(path) !== "edited" || !hasSyntax(path)) return false;
    const source = parseSource(path, this.textAt(this.edits.locationOf(path)) ?? "");
    const [first] = source?.root.lists.body ?? [];
    const base = this.edits.bases.get(path) ?? "";
    return Boolean(
      source?.comments.some(
        ({ start, end }) => start > (first?.start ?? 0) && !base.includes(source.text.slice(start, end)),
      ),
    );
  }

  private usedFiles(counts: (path: string) => boolean = () => true): string[] {
    return this.codeFiles()
      .filter(counts)
      .flatMap((path) => filesUsedBy(path, this.textAt(path) ?? ""));
  }

  /** Leaves a file as it is, with all that it lacks as one conflict. */
  private hold(path: string, wanted: string | undefined): void {
    const base = this.edits.bases.get(path);
    if (base === undefined) this.bases.delete(path);
    else this.bases.set(path, base);
    const isConfined = this.rules.isHeld(path) || !path.endsWith(".ts");
    this.conflicts.push({ path, location: this.edits.locationOf(path), wanted, ids: [undefined], isConfined });
  }

  private change(location: string, text: string): void {
    if (text !== this.textAt(location)) this.changes.set(location, text);
  }
}

function creations(source: Source | undefined, key: string | undefined): Syntax[] {
  return source ? descendants(source.root).filter((node) => creationKeyOf(node) === key) : [];
}

function holds(outer: Syntax, inner: Syntax): boolean {
  return outer !== inner && outer.start <= inner.start && inner.end <= outer.end;
}
