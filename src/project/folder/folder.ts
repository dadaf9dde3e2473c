import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import * as z from "zod";
import { defaultCatalog } from "../../catalog/catalog";
import { parseInput, readJson, type InputKind } from "../../files/input";
import { decodeText, fileText } from "../../files/text";
import { ReimportError, UsageError } from "../../model/errors";
import { emptyProject, isImportFile, isReport, secretsFile, type FileState, type Project } from "../../model/project";
import type { Catalog } from "../../model/schema";
import { appFile, projectFolder } from "../app/locate";
import { manifestFile, readManifest } from "../manifest/manifest";
import { hashFile, hashWords } from "./hash";
import { lock, workFolder } from "./lock";
import { recover } from "./transaction";

/** What a new project's folder may already hold. */
const harmless = [workFolder, ".git", ".DS_Store", "reimport.config.json"];

const secretsKind: InputKind = {
  name: "secrets file",
  maxMegabytes: 100,
  remedy: "Mend it, or delete it and import again.",
};

/** A project's folder, and how its files compare with what was last written there. */
export class Folder {
  readonly directory: string;
  readonly project: Project;
  readonly hashes: ReadonlyMap<string, string>;
  /** The text that was last written to each file. */
  readonly bases: ReadonlyMap<string, string>;
  readonly isNew: boolean;
  private sources?: readonly string[];
  private readonly current = new Map<string, string | undefined>();

  /** Opens a project, or a folder in which a new one may be written with this catalog. */
  constructor(directory: string, catalog = defaultCatalog) {
    this.directory = projectFolder(directory);
    this.isNew = !existsSync(join(this.directory, manifestFile));
    if (this.isNew) refuseForeign(this.directory);
    const manifest = this.isNew ? undefined : readManifest(join(this.directory, manifestFile));
    this.project = manifest?.project ?? { ...emptyProject, catalog };
    this.hashes = manifest?.hashes ?? new Map();
    this.bases = manifest?.bases ?? new Map();
  }

  /** Opens a project that must exist. */
  static existing(directory: string): Folder {
    if (existsSync(join(projectFolder(directory), manifestFile))) return new Folder(directory);
    throw new UsageError(`${directory} has no ${manifestFile}. Name a folder that "cdktf-reimport import" wrote.`);
  }

  /** The hash of a file as it was when first asked for. */
  hashOf(path: string): string | undefined {
    if (!this.current.has(path)) this.current.set(path, hashFile(join(this.directory, path)));
    return this.current.get(path);
  }

  /** A file's text, with lines that end in LF. */
  textOf(path: string): string {
    return fileText(join(this.directory, path)).replaceAll("\r\n", "\n");
  }

  /** A file's next text, with the line endings and the byte order mark that the file has now. */
  inOwnForm(path: string, text: string): string {
    if (this.hashOf(path) === undefined) return text;
    const bytes = readFileSync(join(this.directory, path));
    const mark = bytes.toString("utf8", 0, 3) === "\uFEFF" ? "\uFEFF" : "";
    return mark + (decodeText(bytes).includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
  }

  /** The project's TypeScript files, ours and the user's. Declarations that a compiler wrote are not among them. */
  codeFiles(): readonly string[] {
    const below = (folder: string): string[] =>
      readdirSync(join(this.directory, folder), { withFileTypes: true }).flatMap((entry) => {
        const path = posix.join(folder, entry.name);
        if (!entry.isDirectory())
          return /(?<!\.d)\.ts$/.test(path) && existsSync(join(this.directory, path)) ? path : [];
        return /(^|\/)(node_modules|cdktf\.out|\.[^/]*)$|^(files|code)$/.test(path) ? [] : below(path);
      });
    return (this.sources ??= this.isNew ? [] : below(""));
  }

  /** A failed synthesis's error, or its plainer cause: this tool reads UTF-16, and Node does not. */
  causeOf(synthesisError: string): string {
    const file = this.codeFiles().find((path) =>
      getBOMEncoding(readFileSync(join(this.directory, path)))?.startsWith("utf-16"),
    );
    return file ? `${file} is saved as UTF-16, which Node cannot run. Save it as UTF-8.` : synthesisError;
  }

  /** Whether main.ts is known to load each of the manifest's stacks. */
  loadsEveryStack(): boolean {
    return this.project.discoversFiles ?? this.stateOf("main.ts") !== "edited";
  }

  /** Whether any file of code differs from what was written, or is the user's own. */
  hasEdits(): boolean {
    const written = [...this.hashes.keys()].filter(
      (path) => !isReport(path) && !(isImportFile(path) && this.stateOf(path) === "deleted"),
    );
    return [...written, ...this.codeFiles()].some((path) => this.stateOf(path) !== "pristine");
  }

  readonly stateOf = (path: string): FileState => {
    const [written, found] = [this.hashes.get(path), this.hashOf(path)];
    if (written === undefined) return found === undefined ? "absent" : "foreign";
    if (found === undefined) return "deleted";
    return found === written || (isReport(path) && hashWords(this.textOf(path)) === written) ? "pristine" : "edited";
  };

  secrets(): Map<string, string> {
    return readSecrets(this.directory);
  }
}

export function readSecrets(directory: string): Map<string, string> {
  const path = join(directory, secretsFile);
  if (!existsSync(path)) return new Map();
  return new Map(
    Object.entries(parseInput(secretsKind, path, z.record(z.string(), z.string()), readJson(secretsKind, path))),
  );
}

/** Runs `work` with the project's folder locked, after finishing any write that a killed run left half done. */
export async function withFolder<Result>(
  directory: string,
  work: (folder: Folder) => Result | Promise<Result>,
  catalog?: Catalog,
): Promise<Result> {
  const path = projectFolder(directory);
  if (!existsSync(join(path, manifestFile)) && !existsSync(join(path, workFolder))) refuseForeign(path);
  const release = lock(path);
  try {
    recover(path);
    return await work(new Folder(path, catalog));
  } finally {
    release();
  }
}

function refuseForeign(directory: string): void {
  if (!existsSync(directory)) return;
  if (!statSync(directory).isDirectory())
    throw new ReimportError("folder-in-use", `${directory} is a file. Name a new or empty folder.`);
  const [foreign] = readdirSync(directory).filter((name) => !harmless.includes(name));
  if (foreign === undefined) return;
  const orInto = existsSync(join(directory, appFile)) ? ", or add to that app with import --into" : "";
  throw new ReimportError(
    "folder-in-use",
    `${directory} holds files that this tool did not write, such as ${foreign}, and no ${manifestFile}. Name a new or empty folder${orInto}.`,
  );
}
