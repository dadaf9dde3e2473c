import type { Framework } from "../../code/packages";
import { ReimportError } from "../../model/errors";
import type { Listener } from "../../model/events";
import { isReport } from "../../model/project";
import { keyOf, type Resource } from "../../model/resource";
import type { Folder } from "../folder/folder";
import type { Write } from "../folder/transaction";
import { differ } from "../merge/shown-diff";
import type { Sides } from "../merge/sides";
import type { Update } from "../reconcile";
import type { ImportResult } from "../result";
import { planUpdate } from "../update";
import { converted, convertedCorrections } from "./configs";
import { unlockProvider } from "./lock-files";
import type { RenamedFolder } from "./renamed-folder";

interface Upgrade extends Sides {
  readonly folder: Folder;
  readonly renamed: RenamedFolder;
  readonly to: Framework;
  /** What AWS holds now for the resources whose types have new arguments. */
  readonly live: readonly Resource[];
  readonly dryRun?: boolean;
  readonly listener: Listener;
}

export interface PlannedUpgrade extends Pick<ImportResult, "changed" | "heldBack" | "files"> {
  readonly writes: readonly Write[];
}

/** Works out every file that an upgrade changes. It throws if an edit of the user's would keep part of it out. */
export async function planUpgrade(upgrade: Upgrade): Promise<PlannedUpgrade> {
  const { folder, renamed, to, dryRun } = upgrade;
  const { settings, catalog } = folder.project;
  const merged = settings.target === "cdktn" && catalog === to.catalog ? undefined : await merge(upgrade);
  const written = new Set(merged?.writes.map(({ path }) => path));
  const renamings = [...renamed.renamings].filter(([path]) => !written.has(path));
  // The merge's writes end with the manifest, which must come last.
  const writes: Write[] = [
    ...renamings.map(([path, text]) => ({ path, text: folder.inOwnForm(path, text) })),
    ...unlockProvider(folder, to.catalog.providerVersion),
    ...(merged?.writes ?? []),
  ];

  const diff = differ(folder.secrets().values());
  const mergedFiles = new Map(merged?.result.files.map((file) => [file.path, file]));
  const files = writes.map(({ path, text }): ImportResult["files"][number] => {
    const file = mergedFiles.get(path) ?? { path, action: text === undefined ? "delete" : "update" };
    if (!dryRun || (mergedFiles.has(path) && !renamed.renamings.has(path))) return file;
    return { ...file, diff: diff(path, folder.textOf(path), text?.replace(/^\uFEFF|\r(?=\n)/g, "")) };
  });
  return { writes, files, changed: merged?.result.changed ?? [], heldBack: merged?.result.heldBack ?? [] };
}

async function merge(upgrade: Upgrade): ReturnType<typeof planUpdate> {
  const { folder, renamed, to, live, keepMine, takeNew, dryRun, listener } = upgrade;
  const read = new Map(live.map((resource) => [keyOf(resource), resource]));
  const update: Update = {
    settings: { target: "cdktn" },
    resources: folder.project.resources.map((resource) => converted(resource, to.catalog, read.get(keyOf(resource)))),
    ledger: folder.project.ledger,
    corrections: convertedCorrections(folder.project, to.catalog),
    keepMine,
    takeNew,
    showsDiff: dryRun,
  };
  const planned = await planUpdate(renamed, update, listener);
  const held = planned.result.heldBack.filter(({ path }) => !isReport(path) && path !== "README.md");
  if (held.length === 0) return planned;

  // A conflict that an earlier import left is no reason to stop, as long as the upgrade adds nothing to it.
  const { result: before } = await planUpdate(folder, { resources: [], ledger: [] }, listener);
  const earlier = new Set(before.heldBack.flatMap(({ diff }) => changedLines(diff)));
  const blocking = held.filter(({ diff }) => changedLines(diff).some((line) => !earlier.has(line)));
  if (blocking.length === 0) return planned;
  const advice =
    "Nothing was changed, because the upgrade conflicts with your edits. Make these changes by hand, " +
    "or choose a side for each file with --take-new FILE or --keep-mine FILE. Then upgrade again.";
  throw new ReimportError("upgrade-blocked", [advice, ...blocking.map(({ diff }) => diff)].join("\n\n"));
}

function changedLines(diff = ""): string[] {
  return diff.split("\n").filter((line) => /^[+-]/.test(line));
}
