import { existsSync, readdirSync } from "node:fs";
import { join, posix, sep } from "node:path";
import {
  addedFolder,
  fullAddress,
  isFrozen,
  isUsers,
  stackFile,
  stackPath,
  type FileState,
  type Placed,
  type Stack,
} from "../../model/project";
import type { Catalog } from "../../model/schema";
import { stateLocation, type StateLocation } from "../../model/state-location";
import type { Folder } from "../folder/folder";
import type { Declarations } from "./declarations";

/** A stack's declarations, as far as they can be found without running its code. */
export interface StackCode extends Declarations {
  /** The files that the user edited or added, by their path in the project. */
  readonly userFiles: ReadonlyMap<string, UserFile>;
}

export interface UserFile {
  /** The addresses that its text declares. */
  readonly addresses: readonly string[];
  readonly isLoaded: boolean;
}

const importFileName = /\/imports(-\d+)?\.ts$/;

/**
 * Finds a stack's declarations without running it: the manifest gives those of our files, and the user's files are read
 * as text. This needs none of the project's packages, and is exact for a stack that nobody has edited.
 */
export function readCode(folder: Folder, stack: Stack, resources: readonly Placed[]): StackCode {
  const stateOf = (file: string): FileState => folder.stateOf(stackPath(stack.name, file));
  const texts = new Map<string, string>();
  const usersText = (path: string): string | undefined => {
    if (!texts.has(path) && isUsers(folder.stateOf(path))) texts.set(path, withoutComments(folder.textOf(path)));
    return texts.get(path);
  };
  const entry = stackPath(stack.name, stackFile);
  const files = sourceFiles(folder, stack.name);
  const wired = usersText(entry) === undefined ? stack.modules.map(({ file }) => stackPath(stack.name, file)) : [];
  const found = files.filter(
    (path) => path.startsWith(stackPath(stack.name, addedFolder)) || importFileName.test(path),
  );
  const loaded = new Set([entry, ...wired, ...found]);
  for (const path of loaded) for (const used of modulesUsedBy(path, usersText(path) ?? "")) loaded.add(used);

  const userFiles = new Map(
    [...new Set([...files, ...loaded])].flatMap((path): [string, UserFile][] => {
      const text = usersText(path);
      return text === undefined
        ? []
        : [[path, { addresses: addressesIn(text, folder.project.catalog), isLoaded: loaded.has(path) }]];
    }),
  );
  const code = [...texts].flatMap(([path, text]) => (loaded.has(path) ? text : [])).join("\n");
  const ours = resources.filter(({ file }) => loaded.has(stackPath(stack.name, file)) && !isFrozen(file, stateOf));
  const isWritten = ({ importFile }: { importFile?: string }): boolean =>
    importFile !== undefined && stateOf(importFile) === "pristine";
  const declared = [...userFiles.values()].flatMap(({ addresses, isLoaded }) => (isLoaded ? addresses : []));
  return {
    resources: new Map([...ours.map(fullAddress), ...declared].map((address) => [address, undefined])),
    imports: new Map([
      ...resources.filter(isWritten).map((resource) => [fullAddress(resource), resource.importId] as const),
      ...pairs(code, /\bto: ["']([\w.-]+)["'],\s*id: ["'](.*?)["']/g),
    ]),
    removed: new Set([
      ...stack.retired.filter(isWritten).map(fullAddress),
      ...(/\bremoved = \[[^\]]*/.exec(code)?.[0].match(/aws_\w+\.[\w-]+/g) ?? []),
    ]),
    moved: new Map(pairs(code, /\bfrom: ["']([\w.-]+)["'],\s*to: ["']([\w.-]+)["']/g)),
    state: usersText(entry) === undefined ? stateLocation(stack, folder.project.settings) : backendIn(code, stack),
    isExact: userFiles.size === 0 && !isUsers(folder.stateOf("main.ts")),
    userFiles,
  };
}

function sourceFiles({ directory }: Folder, stack: string): string[] {
  const root = join(directory, stackPath(stack, ""));
  const names = existsSync(root) ? readdirSync(root, { recursive: true, encoding: "utf8" }) : [];
  return names.filter((name) => name.endsWith(".ts")).map((name) => stackPath(stack, name.replaceAll(sep, "/")));
}

function withoutComments(text: string): string {
  return text.replace(/^[ \t]*(\/\/.*|\/\*[^]*?(\*\/|$(?![^])))/gm, "");
}

/** The project's files from which this one imports a name that it goes on to use. */
function modulesUsedBy(path: string, text: string): string[] {
  const statement = /^(import|export) ([^;"']*?) from ["'](\.[^"']*?)(\.js)?["']/gm;
  const words = new Set(text.replace(statement, "").match(/[\w$]+/g));
  return [...text.matchAll(statement)]
    .filter(([, keyword, names = ""]) => keyword === "export" || names.match(/[\w$]+/g)?.some((n) => words.has(n)))
    .map(([, , , module = ""]) => posix.join(posix.dirname(path), module))
    .flatMap((module) => [`${module}.ts`, `${module}/index.ts`])
    .filter((module) => !module.startsWith(".."));
}

const typesByClass = new WeakMap<Catalog, Map<string, string>>();

/** A class is named after its type. The bindings add an `A` to a name that would clash with another. */
function typeOfClass(className: string, catalog: Catalog): string | undefined {
  const types =
    typesByClass.get(catalog) ?? new Map([...catalog.types].map((type) => [type.replace(/^aws_|_/g, ""), type]));
  typesByClass.set(catalog, types);
  return types.get(className.toLowerCase()) ?? types.get(className.replace(/A$/, "").toLowerCase());
}

function addressesIn(text: string, catalog: Catalog): string[] {
  const pinned = new Map(pairs(text, /\b(\w+)\.overrideLogicalId\(\s*["']([\w-]+)["']/g));
  return pairs(text, /\bnew (?:\w+\.)*(\w+)\(\s*\w+,\s*["']([\w-]+)["']/g).flatMap(([className, id]) => {
    const type = typeOfClass(className, catalog);
    return type ? fullAddress({ type, address: pinned.get(id) ?? id }) : [];
  });
}

function backendIn(code: string, stack: Stack): StateLocation {
  const [call] = /\bnew \w+Backend\([^)]*/.exec(code) ?? [];
  if (!call) return stateLocation(stack, {});
  const { bucket, key, region } = Object.fromEntries(pairs(call, /\b(\w+): ["']([^"']*)["']/g));
  const isLiteral = call.startsWith("new S3Backend") && bucket && key && region;
  return isLiteral ? { kind: "s3", bucket, key, region } : { kind: "unknown" };
}

function pairs(text: string, pattern: RegExp): [string, string][] {
  return [...text.matchAll(pattern)].map(([, first = "", second = ""]) => [first, second]);
}
