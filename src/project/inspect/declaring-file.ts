import { fullAddress, stackOfPath, stackPath, type Placed } from "../../model/project";
import type { Catalog } from "../../model/schema";
import type { Folder } from "../folder/folder";

/** Gives a function that finds the generated file with a resource's own statement. One that is made in a loop has none. */
export function declaringFiles(folder: Folder): (resource: Placed) => string | undefined {
  const { project } = folder;
  const stacks = new Map<string, Map<string, string>>();
  const filesIn = (stack: string): Map<string, string> =>
    new Map(
      [...folder.bases]
        .filter(([path]) => path.endsWith(".ts") && stackOfPath(path) === stack)
        .flatMap(([path, text]) => addressesIn(text, project.catalog).map((address) => [address, path] as const)),
    );
  return (resource) => {
    if (project.settings.style === "flat") return stackPath(resource.stack, resource.file);
    const files = stacks.get(resource.stack) ?? filesIn(resource.stack);
    stacks.set(resource.stack, files);
    return files.get(fullAddress(resource));
  };
}

const typesByClass = new WeakMap<Catalog, Map<string, string>>();

/** A class is named after its type. The bindings add an `A` to a name that would clash with another. */
function typeOfClass(className: string, catalog: Catalog): string | undefined {
  const types =
    typesByClass.get(catalog) ?? new Map([...catalog.types].map((type) => [type.replace(/^aws_|_/g, ""), type]));
  typesByClass.set(catalog, types);
  return types.get(className.toLowerCase()) ?? types.get(className.replace(/A$/, "").toLowerCase());
}

/** The addresses that a text declares by a literal id. */
export function addressesIn(text: string, catalog: Catalog): string[] {
  const pinned = new Map(pairs(text, /\b(\w+)\.overrideLogicalId\(\s*["']([\w-]+)["']/g));
  return pairs(text, /\bnew (?:\w+\.)*(\w+)\(\s*\w+,\s*["']([\w-]+)["']/g).flatMap(([className, id]) => {
    const type = typeOfClass(className, catalog);
    return type ? fullAddress({ type, address: pinned.get(id) ?? id }) : [];
  });
}

export function pairs(text: string, pattern: RegExp): [string, string][] {
  return [...text.matchAll(pattern)].map(([, first = "", second = ""]) => [first, second]);
}
