import { posix } from "node:path";
import { sortedBy } from "../../model/collections";
import { object, print, type Doc } from "./layout";

/** Collects what a file imports. */
export class Imports {
  private readonly modules = new Map<string, Map<string, boolean>>();
  private readonly defaults = new Map<string, string>();

  /** `path` is that of the importing file in the project. */
  constructor(private readonly path: string) {}

  addDefault(module: string, name: string): string {
    this.defaults.set(module, name);
    return name;
  }

  /** A module that starts with `/` is a path from the project's root. Returns the name. */
  add(module: string, name: string, typeOnly = false): string {
    const names = this.modules.get(module) ?? new Map<string, boolean>();
    this.modules.set(module, names.set(name, typeOnly && names.get(name) !== false));
    return name;
  }

  get paths(): string[] {
    return [...this.modules.keys()].filter((module) => module.startsWith("/"));
  }

  /** Packages first, then the project's shared files, then the file's neighbours. */
  toString(): string {
    const named = [...this.modules].map(([module, names]): [string, Doc] => {
      const typesOnly = [...names.values()].every(Boolean);
      const list = sortedBy(names, ([name]) => name).map(([name, isType]) =>
        isType && !typesOnly ? `type ${name}` : name,
      );
      return [module, [typesOnly ? "type " : "", list.length === 1 ? `{ ${list.join("")} }` : object(list).doc]];
    });
    const all = [...named, ...this.defaults].map(([module, names]) => ({ from: this.specifier(module), names }));
    return sortedBy(all, ({ from }) => `${from.startsWith("./") ? 2 : from.startsWith(".") ? 1 : 0} ${from}`)
      .map(({ from, names }) => print(["import ", names, ` from "${from}";`]))
      .join("\n");
  }

  private specifier(module: string): string {
    if (!module.startsWith("/")) return module;
    // The folder alone is made relative, since a construct's file and its folder have the same name.
    const folder = posix.relative(posix.dirname(`/${this.path}`), posix.dirname(module));
    return posix.join(folder, posix.basename(module)).replace(/^(?!\.\.\/)/, "./");
  }
}
