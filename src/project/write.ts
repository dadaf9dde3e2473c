import { discoveringMain } from "../code/discovering-main";
import { renderFolded } from "../code/folded/render";
import { renderCode } from "../code/render";
import { renderReport } from "../code/report/report";
import { topologies } from "../code/report/topology";
import { groupBy, sortedBy } from "../model/collections";
import {
  isUsers,
  stackPath,
  type FileState,
  type HeldBack,
  type LinkedStack,
  type Project,
  type Stack,
} from "../model/project";
import { keyOf } from "../model/resource";
import { withDefaultTags } from "../shape/default-tags";
import { link } from "../shape/link";
import { chooseLookups } from "../shape/link/choose-lookups";
import { linkContext } from "../shape/link/context";
import { extractLongText } from "../shape/long-text";
import { coverageOf } from "./coverage";
import type { Folder } from "./folder/folder";
import { hashText, hashWords } from "./folder/hash";
import { commit, type Write } from "./folder/transaction";
import { heldBack, writtenAnew } from "./held-back";
import { compareWithCode } from "./lagging";
import { manifestFile, manifestText } from "./manifest/manifest";
import { reconcile, type Reconciled, type Update } from "./reconcile";
import { importResult, type ImportResult, type WritePlan } from "./result";
import { settleSecrets } from "./secrets/settle";

/** Works out which files a reconciled project changes. It never includes one that the user has edited. */
function planWrites(folder: Folder, update: Update, reconciled: Reconciled): WritePlan {
  const secrets = settleSecrets(folder, reconciled.project, update);
  const { resources, written, lagging } = compareWithCode(
    folder,
    secrets.previous,
    secrets.project,
    update.resources,
    update.standing,
  );
  const wasGone = new Set(folder.project.gone);
  const learnt = new Set([...reconciled.added, ...written.map(({ resource }) => resource)].map(keyOf));
  const read = new Set(update.resources.map(keyOf));
  const dated = resources.map((resource) => {
    const isNews = learnt.has(keyOf(resource)) || (wasGone.has(keyOf(resource)) && read.has(keyOf(resource)));
    return isNews ? { ...resource, knownAt: update.readAt?.(resource) ?? resource.knownAt } : resource;
  });

  const lookups = chooseLookups({ ...secrets.project, resources: dated }, update.findables, secrets.holdsSecret);
  const { files, stacks } = code(folder, { ...secrets.project, resources: dated, lookups });
  const unwritten = {
    earlier: secrets.previous.heldBack,
    unread: dated.filter((resource) => !read.has(keyOf(resource))),
    lagging,
    unremovable: reconciled.unremovable,
    secrets: secrets.differing,
  };
  const project = {
    ...secrets.project,
    resources: dated,
    lookups,
    stacks,
    heldBack: heldBack(folder, unwritten, files),
  };
  const report = renderReport(project, topologies(project.resources), coverageOf(project.selections));

  const hashes = new Map(folder.hashes);
  const bases = new Map(folder.bases);
  const writes = [...(update.writes ?? [])];
  const staleReports: HeldBack[] = [];
  for (const [path, text] of sortedBy([...files, ...report], ([path]) => path)) {
    const hash = report.has(path) ? hashWords(text) : hashText(text);
    const isCurrent = hashText(text) === folder.hashOf(path);
    if (!isCurrent && isUsers(folder.stateOf(path))) {
      if (report.has(path) && hash !== hashes.get(path)) staleReports.push(writtenAnew(path));
      continue;
    }
    if (!isCurrent) writes.push({ path, text });
    hashes.set(path, hash);
    if (!report.has(path)) bases.set(path, text);
  }

  // An edited file may still use a helper or a text file that the rest no longer does.
  const modules = new Set(stacks.flatMap(({ name, modules }) => modules.map(({ file }) => stackPath(name, file))));
  const anyEdited = [...modules].some((path) => folder.stateOf(path) === "edited");
  for (const path of folder.hashes.keys()) {
    if (files.has(path) || report.has(path) || modules.has(path) || folder.stateOf(path) === "edited") continue;
    if (!(/^(stacks|constructs|report)\//.test(path) || (path.startsWith("files/") && !anyEdited))) continue;
    hashes.delete(path);
    if (folder.stateOf(path) === "pristine") writes.push({ path });
  }

  for (const path of secrets.unsafeHashes) if (hashes.get(path) === folder.hashes.get(path)) hashes.set(path, "");
  for (const [path, hash] of hashes) if (hash === "") bases.delete(path);
  const manifest = manifestText({ project, hashes, bases });
  // The secrets go after .gitignore, and the manifest last.
  writes.push(...secrets.writes);
  if (hashText(manifest) !== folder.hashOf(manifestFile)) writes.push({ path: manifestFile, text: manifest });
  const changed = [...written, ...lagging];
  return { project, writes, changed, heldBack: [...project.heldBack, ...staleReports], secrets: secrets.summary };
}

function code(folder: Folder, project: Project): { files: Map<string, string>; stacks: Stack[] } {
  if (project.settings.style !== "flat") return { files: renderFolded(project), stacks: [...project.stacks] };
  const texts = new Map<string, string>();
  const stacks: Stack[] = [];
  const byStack = groupBy(project.resources, ({ stack }) => stack);
  const byFile = groupBy(project.resources, ({ stack, file }) => stackPath(stack, file));
  const context = linkContext(project);
  // One stack at a time, so that a large account's linked copies are not all held at once.
  function* linked(): Generator<LinkedStack> {
    for (const stack of project.stacks) {
      const stateOf = (file: string): FileState => folder.stateOf(stackPath(stack.name, file));
      const { resources: untagged, ...defaults } = withDefaultTags(stack, byStack.get(stack.name) ?? []);
      const modules = link(untagged, stack, context, stateOf).map((module) => {
        // An edited module still reads its files, so those are written too.
        const own = module.frozen ? (byFile.get(stackPath(stack.name, module.file)) ?? []) : module.resources;
        return { ...module, resources: own.map((resource) => extractLongText(resource, texts)) };
      });
      stacks.push({ ...stack, modules: modules.map(({ resources, lookups, uses, frozen, ...module }) => module) });
      yield { ...stack, modules, defaults };
    }
  }
  const files = renderCode(project, linked());
  if (project.discoversFiles) files.set("main.ts", discoveringMain(project));
  return { files: new Map([...files, ...texts]), stacks };
}

interface PlannedUpdate {
  readonly project: Project;
  readonly writes: readonly Write[];
  readonly result: ImportResult;
}

/** Merges what a source found into a folder's project, and works out the files that this changes. */
export function planUpdate(folder: Folder, update: Update): PlannedUpdate {
  const reconciled = reconcile(folder.project, update, folder.stateOf);
  const plan = planWrites(folder, update, reconciled);
  return { ...plan, result: importResult(folder, reconciled, plan) };
}

export function updateProject(folder: Folder, update: Update): ImportResult {
  const { writes, result } = planUpdate(folder, update);
  commit(folder.directory, writes);
  return result;
}
