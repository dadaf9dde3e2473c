import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import type { NetworkOptions } from "../../aws/connect";
import { groupBy } from "../../model/collections";
import type { Listener } from "../../model/events";
import { isImportFile, stackFile, type Project, type Stack } from "../../model/project";
import { secretsIn } from "../../model/walk";
import type { Folder } from "../folder/folder";
import { filesUsedBy } from "../merge/imports";
import type { Declarations } from "./declarations";
import { hasSharedEdits, readCode, type StackCode } from "./read-code";
import { readState, type StateAccess } from "./read-state";
import { ProjectStanding } from "./standing";
import { synthesizeAside, type SynthesizedStack } from "./synthesis";

export interface Inspection {
  readonly standing: ProjectStanding;
  readonly access: StateAccess;
  /** Files of ours that are missing although the code still loads them. An import writes them again. */
  readonly deleted: readonly string[];
  readonly synthesisError?: string;
  /** In an app, the project's stacks that are wired in. */
  readonly wired?: readonly string[];
  /** In an app, its stacks with only those of its own resources that no state here holds and no block imports. */
  readonly unapplied?: readonly SynthesizedStack[];
}

/** Asks a project what it manages: its code says what is declared, and its states say which objects those are. */
export async function inspectProject(
  folder: Folder,
  network: NetworkOptions,
  profiles: readonly string[],
  listener: Listener,
): Promise<Inspection> {
  const { project, directory } = folder;
  const byStack = groupBy(project.resources, ({ stack }) => stack);
  const stacks = [...project.stacks, ...usersStacks(folder)];
  const codes = new Map(stacks.map((stack) => [stack.name, readCode(folder, stack, byStack.get(stack.name) ?? [])]));
  const deleted = deletedCode(folder);
  const edited = [...codes].flatMap(([name, { isExact }]) => (isExact ? [] : name));
  const isAllEdited = hasSharedEdits(folder);

  let synthesis: Awaited<ReturnType<typeof synthesizeAside>> | undefined;
  if (edited.length > 0 && deleted.length === 0 && canSynthesize(directory, project, folder.secrets())) {
    listener({ kind: "progress", activity: "Synthesizing the edited code" });
    synthesis = await synthesizeAside(directory, isAllEdited ? undefined : edited);
  }
  const synthesized = typeof synthesis === "object" ? synthesis : undefined;

  const access = stateAccess(folder, network, profiles);
  const inspected = await pLimit(8).map(new Set([...codes.keys(), ...(synthesized?.keys() ?? [])]), async (name) => {
    const code = codes.get(name) ?? readCode(folder, emptyStack(name), []);
    const declarations = synthesized?.get(name) ?? (synthesized && isAllEdited ? leftOut(code) : code);
    return { name, declarations, userFiles: code.userFiles, state: await readState(name, declarations.state, access) };
  });
  return {
    standing: new ProjectStanding(project, inspected),
    access,
    deleted,
    synthesisError: typeof synthesis === "string" ? synthesis : undefined,
  };
}

export function stateAccess(
  { project, directory }: Folder,
  network: NetworkOptions,
  profiles: readonly string[],
): StateAccess {
  const stored = project.accounts.flatMap(({ profile }) => profile ?? []);
  return { ...network, directory, profiles: [...new Set(profiles.length > 0 ? profiles : stored)] };
}

/** Stacks that the manifest does not know: the user wrote them, or they came from another branch. */
function usersStacks({ directory, project }: Folder): Stack[] {
  const root = join(directory, "stacks");
  return (existsSync(root) ? readdirSync(root) : [])
    .filter((name) => project.stacks.every((stack) => stack.name !== name) && existsSync(join(root, name, stackFile)))
    .map(emptyStack);
}

function emptyStack(name: string): Stack {
  return { name, account: "", region: "", modules: [], retired: [] };
}

/** A stack that main.ts no longer creates declares nothing. */
function leftOut(code: StackCode): Declarations {
  return { ...code, resources: new Map(), imports: new Map(), isExact: true };
}

function deletedCode(folder: Folder): string[] {
  const deleted = [...folder.hashes.keys()].filter(
    (path) => path.endsWith(".ts") && !isImportFile(path) && folder.stateOf(path) === "deleted",
  );
  if (deleted.length === 0) return [];
  const entries = deleted.filter((path) => folder.loadsEveryStack() && path.endsWith(`/${stackFile}`));
  const needed = new Set(["main.ts", ...entries, ...folder.codeFiles()]);
  for (const path of needed) {
    const text = folder.hashOf(path) === undefined ? folder.bases.get(path) : folder.textOf(path);
    for (const used of filesUsedBy(path, text ?? "")) needed.add(used);
  }
  return deleted.filter((path) => needed.has(path));
}

/** Whether the packages and secrets that synthesis needs are here. A fresh clone lacks them, which is no error. */
export function canSynthesize(
  directory: string,
  { resources, settings }: Project,
  secrets: ReadonlyMap<string, string>,
): boolean {
  return (
    hasPackage(directory, settings.target ?? "cdktf") &&
    resources.every(({ config }) => secretsIn(config).every(({ name }) => secrets.has(name)))
  );
}

/** Looks in the parent folders too, since a monorepo installs its packages further up. */
function hasPackage(directory: string, name: string): boolean {
  const parent = join(directory, "..");
  return existsSync(join(directory, "node_modules", name)) || (parent !== directory && hasPackage(parent, name));
}
