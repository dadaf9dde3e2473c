import { groupBy } from "../../generators/kit/aws";
import { renderCode } from "../emit/render";
import { renderReport } from "../emit/report/report";
import { sortedBy } from "../model/order";
import { isUsers, secretsFile, stackPath, type LinkedStack, type Project, type Stack } from "../model/project";
import { link } from "../passes/link";
import { extractLongText } from "../passes/long-text";
import { reconcile, type Reconciled, type Update } from "../passes/reconcile";
import { topologies } from "../passes/topology";
import type { Folder } from "../workspace/folder";
import { hashText } from "../workspace/hash";
import { manifestFile, manifestText } from "../workspace/manifest";
import { commit, type Write } from "../workspace/transaction";
import { heldBack } from "./held-back";
import { importResult, type ImportResult, type WritePlan } from "./import-result";

/** Works out which files a reconciled project changes. It never includes one that the user has edited. */
function planWrites(folder: Folder, reconciled: Reconciled): WritePlan {
  const { files, stacks } = code(folder, reconciled.project);
  const secrets = mergeSecrets(folder, reconciled.secrets);
  const project = { ...reconciled.project, stacks, heldBack: heldBack(folder, reconciled, files, secrets.differing) };
  for (const [path, text] of renderReport(project, topologies(project.resources))) files.set(path, text);

  const hashes = new Map(folder.hashes);
  const writes: Write[] = [];
  for (const [path, text] of sortedBy(files, ([path]) => path)) {
    const hash = hashText(text);
    if (hash !== folder.hashOf(path)) {
      if (isUsers(folder.stateOf(path))) continue;
      writes.push({ path, text });
    }
    hashes.set(path, hash);
  }

  // An edited file may still use a helper or a text file that the rest no longer does.
  const modules = new Set(stacks.flatMap(({ name, modules }) => modules.map(({ file }) => stackPath(name, file))));
  const anyEdited = [...modules].some((path) => folder.stateOf(path) === "edited");
  for (const path of folder.hashes.keys()) {
    if (files.has(path) || modules.has(path) || folder.stateOf(path) === "edited") continue;
    if (!(/^(stacks|report)\//.test(path) || (path.startsWith("files/") && !anyEdited))) continue;
    hashes.delete(path);
    if (folder.stateOf(path) === "pristine") writes.push({ path });
  }

  const manifest = manifestText({ project, hashes });
  // The secrets go after .gitignore, and the manifest last.
  if (secrets.text) writes.push({ path: secretsFile, text: secrets.text, isPrivate: true });
  if (hashText(manifest) !== folder.hashOf(manifestFile)) writes.push({ path: manifestFile, text: manifest });
  return { project, writes };
}

function code(folder: Folder, project: Project): { files: Map<string, string>; stacks: Stack[] } {
  const texts = new Map<string, string>();
  const stacks: Stack[] = [];
  const byStack = groupBy(project.resources, ({ stack }) => stack);
  // One stack at a time, so that a large account's linked copies are not all held at once.
  function* linked(): Generator<LinkedStack> {
    for (const stack of project.stacks) {
      const resources = (byStack.get(stack.name) ?? []).map((resource) => extractLongText(resource, texts));
      const modules = link(resources, stack.modules, (file) => folder.stateOf(stackPath(stack.name, file)));
      stacks.push({ ...stack, modules: modules.map(({ resources, uses, frozen, ...module }) => module) });
      yield { ...stack, modules };
    }
  }
  const files = renderCode(project, linked());
  return { files: new Map([...files, ...texts]), stacks };
}

/** The file is the user's to edit, as when they rotate a value, so an entry that it has is never replaced. */
function mergeSecrets(folder: Folder, live: ReadonlyMap<string, string>): { text?: string; differing: string[] } {
  const stored = folder.secrets();
  const merged = sortedBy(new Map([...live, ...stored]), ([name]) => name);
  return {
    text: merged.length > stored.size ? `${JSON.stringify(Object.fromEntries(merged), null, 2)}\n` : undefined,
    differing: merged.filter(([name, value]) => live.has(name) && live.get(name) !== value).map(([name]) => name),
  };
}

/** Merges what a source found into a folder's project, and writes the files that this changes. */
export function updateProject(
  folder: Folder,
  update: Update,
  dryRun = false,
  also: readonly Write[] = [],
): ImportResult {
  const reconciled = reconcile(folder.project, update, folder.stateOf);
  const planned = planWrites(folder, reconciled);
  const plan = { ...planned, writes: [...also, ...planned.writes] };
  const result = importResult(folder, reconciled, plan);
  if (!dryRun) commit(folder.directory, plan.writes);
  return result;
}
