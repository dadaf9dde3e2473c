import { sortedBy } from "../../model/collections";
import { object, print } from "./layout";

/** Collects what a file imports. */
export class Imports {
  private readonly modules = new Map<string, Map<string, boolean>>();

  /** `root` leads from the file's folder to the project's. */
  constructor(private readonly root: string) {}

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
    const order = ([module]: [string, unknown]): string => `${"/.".indexOf(module.charAt(0)) + 1} ${module}`;
    return sortedBy(this.modules, order)
      .map(([module, names]) => {
        const typesOnly = [...names.values()].every(Boolean);
        const list = sortedBy(names, ([name]) => name).map(([name, isType]) =>
          isType && !typesOnly ? `type ${name}` : name,
        );
        const braces = list.length === 1 ? `{ ${list.join("")} }` : object(list).doc;
        return print([
          typesOnly ? "import type " : "import ",
          braces,
          ` from "${module.replace(/^\//, `${this.root}/`)}";`,
        ]);
      })
      .join("\n");
  }
}
