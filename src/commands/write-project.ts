import { groupBy } from "../../generators/kit/aws";
import { renderCode } from "../emit/render";
import { renderReport } from "../emit/report/report";
import { sortedBy } from "../model/order";
import { isUsers, stackPath, type LinkedStack, type Project, type Stack } from "../model/project";
import { changesBetween } from "../passes/differences";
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
import { settleSecrets, type SettledSecrets } from "./project-secrets";

/** Works out which files a reconciled project changes. It never includes one that the user has edited. */
function planWrites(folder: Folder, reconciled: Reconciled, secrets: SettledSecrets): WritePlan {
  const { files, stacks } = code(folder, secrets.project);
  const changed = changesBetween(secrets.previous, secrets.project);
  const held = heldBack(folder, { ...reconciled, changed }, files, secrets.differing);
  const project = { ...secrets.project, stacks, heldBack: held };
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
  writes.push(...secrets.writes);
  if (hashText(manifest) !== folder.hashOf(manifestFile)) writes.push({ path: manifestFile, text: manifest });
  return { project, writes, changed, secrets: secrets.summary };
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

/** Merges what a source found into a folder's project, and writes the files that this changes. */
export function updateProject(
  folder: Folder,
  update: Update,
  dryRun = false,
  also: readonly Write[] = [],
): ImportResult {
  const reconciled = reconcile(folder.project, update, folder.stateOf);
  const planned = planWrites(folder, reconciled, settleSecrets(folder, reconciled.project, update));
  const plan = { ...planned, writes: [...also, ...planned.writes] };
  const result = importResult(folder, reconciled, plan);
  if (!dryRun) commit(folder.directory, plan.writes);
  return result;
}
