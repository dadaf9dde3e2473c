import { existsSync, readdirSync } from "node:fs";
import { join, posix, sep } from "node:path";
import {
  addedFolder,
  fullAddress,
  isImportFile,
  isUsers,
  stackFile,
  stackOfPath,
  stackPath,
  type FileState,
  type Placed,
  type Stack,
} from "../../model/project";
import { stateLocation, type StateLocation } from "../../model/state-location";
import type { Folder } from "../folder/folder";
import type { Declarations } from "./declarations";
import { addressesIn, declaringFiles, pairs } from "./declaring-file";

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
  const isAdded = (path: string): boolean =>
    folder.project.discoversFiles === true && path.startsWith(stackPath(stack.name, addedFolder));
  const isUntouched = files.every((path) => usersText(path) === undefined);
  const loaded = new Set([entry, ...files.filter((path) => isUntouched || isAdded(path) || isImportFile(path))]);
  // An import writes a deleted file again if the code still loads it.
  const anyText = (path: string): string =>
    usersText(path) ?? folder.bases.get(path) ?? (folder.stateOf(path) === "pristine" ? folder.textOf(path) : "");
  if (!isUntouched) for (const path of loaded) for (const used of modulesUsedBy(path, anyText(path))) loaded.add(used);

  const userFiles = new Map(
    [...new Set([...files, ...loaded])].flatMap((path): [string, UserFile][] => {
      const text = usersText(path);
      return text === undefined
        ? []
        : [[path, { addresses: addressesIn(text, folder.project.catalog), isLoaded: loaded.has(path) }]];
    }),
  );
  const code = [...texts].flatMap(([path, text]) => (loaded.has(path) ? text : [])).join("\n");
  // A resource in a loop or a shared construct stands in no text, so the manifest is believed.
  const fileOf = declaringFiles(folder);
  const ours = resources.filter((resource) => {
    const path = isUntouched || stateOf(stackFile) === "deleted" ? undefined : fileOf(resource);
    return path === undefined || (loaded.has(path) && folder.stateOf(path) !== "edited");
  });
  // In the flat style, stack.ts creates the backend, so the user may have taken it out.
  const lacksBackend =
    usersText(entry) !== undefined && (folder.project.settings.style === "flat" || !folder.hashes.has(entry));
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
    state: backendIn(code) ?? stateLocation(stack, lacksBackend ? {} : folder.project.settings),
    isExact: userFiles.size === 0 && !hasSharedEdits(folder),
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

function backendIn(code: string): StateLocation | undefined {
  const [call] = /\bnew \w+Backend\([^)]*/.exec(code) ?? [];
  if (!call) return undefined;
  const { bucket, key, region } = Object.fromEntries(pairs(call, /\b(\w+): ["']([^"']*)["']/g));
  const isLiteral = call.startsWith("new S3Backend") && bucket && key && region;
  return isLiteral ? { kind: "s3", bucket, key, region } : { kind: "unknown" };
}

/** Whether the user has edited code that any stack may use, such as main.ts or a construct. */
export function hasSharedEdits(folder: Folder): boolean {
  return folder.codeFiles().some((path) => stackOfPath(path) === undefined && isUsers(folder.stateOf(path)));
}
