import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import type { Framework } from "../../code/packages";
import { readText, type InputKind } from "../../files/input";
import type { Project } from "../../model/project";
import { Folder } from "../folder/folder";
import { hashText } from "../folder/hash";
import { editsOf } from "../write";
import { mayNamePackages, renamed } from "./rename";

const kind: InputKind = { name: "file", maxMegabytes: 100, remedy: "Save it as UTF-8, and upgrade again." };

/**
 * A project as it would be had it always named the new framework's packages, in the user's files and in what was last
 * written to them. The merge then sees none of the renaming, so no edit can conflict with it.
 */
export class RenamedFolder extends Folder {
  override readonly project: Project;
  override readonly hashes: ReadonlyMap<string, string>;
  override readonly bases: ReadonlyMap<string, string>;
  /** The files that the renaming changes, with their new text. */
  readonly renamings = new Map<string, string>();

  constructor(original: Folder, to: Framework) {
    super(original.directory);
    for (const path of ownFiles(this.directory).filter(mayNamePackages)) {
      const text = original.textOf(path);
      const next = renamed(path, text, to);
      if (next === text) continue;
      // This refuses a file whose bytes could not be written back as they are.
      readText(kind, join(this.directory, path));
      this.renamings.set(path, next);
    }
    const bases = [...editsOf(original).bases].map(([path, base]): [string, string] => [
      path,
      base && mayNamePackages(path) ? renamed(path, base, to) : base,
    ]);
    const { catalog } = to;
    const resources = original.project.resources.map((resource) => ({ ...resource, catalog }));
    this.project = { ...original.project, catalog, resources };
    this.bases = new Map([...original.bases, ...bases]);
    this.hashes = new Map([...original.hashes, ...bases.map(([path, base]) => [path, hashText(base)] as const)]);
  }

  override hashOf(path: string): string | undefined {
    const text = this.renamings.get(path);
    return text === undefined ? super.hashOf(path) : hashText(text);
  }

  override textOf(path: string): string {
    return this.renamings.get(path) ?? super.textOf(path);
  }
}

/** What is installed, what is derived, and what AWS holds byte for byte. */
const notOwn = /(^|\/)(node_modules|cdktf\.out|\.[^/]*)$|^(files|code|functions|handover)$/;

/** The files that the team keeps in a project, less any other app that they keep inside it. */
export function ownFiles(directory: string, folder = ""): string[] {
  return readdirSync(join(directory, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (!entry.isDirectory()) return entry.isFile() ? path : [];
    return notOwn.test(path) || existsSync(join(directory, path, "cdktf.json")) ? [] : ownFiles(directory, path);
  });
}
