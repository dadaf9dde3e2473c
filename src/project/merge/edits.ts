import { isUsers, stackOfPath, type FileState } from "../../model/project";
import type { Folder } from "../folder/folder";
import { projectPath } from "../manifest/stored-value";
import { relocated } from "./imports";
import { exportedNames } from "./names";
import { creationKeyOf, descendants, hasSyntax, parseSource, type Source } from "./syntax";

/** How the user has changed a project's files since they were written. */
export class Edits {
  /** From the path of each generated file that the user renamed to its path now. */
  readonly renames = new Map<string, string>();
  private readonly constructs = new Map<string, ReadonlySet<string | undefined>>();

  constructor(
    readonly folder: Folder,
    readonly bases: ReadonlyMap<string, string> = folder.bases,
  ) {
    for (const [path, text] of bases) {
      const base = path.endsWith(".ts") && folder.stateOf(path) === "deleted" ? parseSource(path, text) : undefined;
      const renamed = base && this.successorOf(path, base);
      if (renamed) this.renames.set(path, renamed);
    }
  }

  /** A renamed file counts as edited. */
  readonly stateOf = (path: string): FileState => (this.renames.has(path) ? "edited" : this.folder.stateOf(path));

  /** Like `stateOf`, but a file in which only comments and layout have changed counts as unedited. */
  readonly meaningfulStateOf = (path: string): FileState =>
    this.stateOf(path) === "edited" && !this.isChanged(path) ? "pristine" : this.stateOf(path);

  locationOf(path: string): string {
    return this.renames.get(path) ?? path;
  }

  /** The one file of the user's that holds a construct which was written to `path`. */
  holderOf(path: string, key: string | undefined): string | undefined {
    const own = this.locationOf(path);
    const holders = this.neighbours(path).filter(
      (file) =>
        this.constructsIn(file).has(key) && (file === own || !constructKeys(file, this.bases.get(file)).has(key)),
    );
    return holders.length === 1 ? holders[0] : undefined;
  }

  /** Whether a text differs from a generated one in more than its comments and layout. */
  differs(path: string, text: string, generated: string | undefined): boolean {
    if (generated === undefined) return true;
    const expected = relocated(path, generated, this.renames);
    if (text === expected) return false;
    return !hasSyntax(path) || parseSource(path, text)?.root.meaning !== parseSource(path, expected)?.root.meaning;
  }

  /** Whether the user has changed what a file does. */
  isChanged(path: string): boolean {
    const state = this.stateOf(path);
    if (state !== "edited") return state === "deleted" || state === "foreign";
    return this.differs(path, this.folder.textOf(this.locationOf(path)), this.bases.get(path));
  }

  /** The user's own file that took over most of a deleted file's constructs, or else its exports. */
  private successorOf(path: string, base: Source): string | undefined {
    const candidates = this.neighbours(path).filter((file) => this.folder.stateOf(file) === "foreign");
    const keys = descendants(base.root).flatMap((node) => creationKeyOf(node) ?? []);
    const names = exportedNames(base)?.filter((name) => name !== "default") ?? [];
    const hasExports = (file: string): boolean => {
      const source = parseSource(file, this.folder.textOf(file));
      const exported = (source && exportedNames(source)) ?? [];
      return names.length > 0 && names.every((name) => exported.includes(name));
    };
    return (
      candidates.find((file) => keys.filter((key) => this.constructsIn(file).has(key)).length * 2 > keys.length) ??
      candidates.find(hasExports)
    );
  }

  /** The user's files to which code from `path` may have moved: those that belong to no other stack. */
  private neighbours(path: string): string[] {
    const stacks = new Set(this.folder.project.stacks.map(({ name }) => name));
    return this.folder
      .codeFiles()
      .filter((file) => isUsers(this.folder.stateOf(file)) && projectPath.safeParse(file).success)
      .filter(
        (file) => [undefined, stackOfPath(path)].includes(stackOfPath(file)) || !stacks.has(stackOfPath(file) ?? ""),
      );
  }

  private constructsIn(file: string): ReadonlySet<string | undefined> {
    const keys = this.constructs.get(file) ?? constructKeys(file, this.folder.textOf(file));
    this.constructs.set(file, keys);
    return keys;
  }
}

function constructKeys(path: string, text = ""): Set<string | undefined> {
  const source = parseSource(path, text);
  return new Set(source ? descendants(source.root).flatMap((node) => creationKeyOf(node) ?? []) : []);
}
