import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileText } from "../../files/text";
import { handoverFolder, retainTemplatePath, type Handover } from "../../model/handover";
import type { LedgerEntry } from "../../model/ledger";
import type { Folder } from "../../project/folder/folder";
import { exposureOf, keepOutOfGit } from "../../project/folder/git-guard";
import type { Write } from "../../project/folder/transaction";
import type { Update } from "../../project/reconcile";
import { ledgerWith, type AccountStacks, type Adoption } from "./selection";

/** Adds to an update what the report and the handover of adopted stacks need. */
export function withHandovers<Found extends Update>(found: Found, adoption: Adoption, folder: Folder): Found {
  const { regions } = adoption;
  return {
    ...found,
    ledger: ledgerWith(adoption, found.ledger),
    handovers: mergeHandovers(folder.project.handovers ?? [], regions),
    isOutdated: (entry: LedgerEntry) => isAboutStack(entry, regions),
    writes: retainTemplateWrites(regions, folder),
  };
}

/** Merges this run's handovers into the project's, and drops those of stacks that have been deleted. */
function mergeHandovers(previous: readonly Handover[], regions: readonly AccountStacks[]): Handover[] {
  const isDeleted = (old: Handover): boolean =>
    regions.some(
      ({ account, region, live }) => account === old.account && region === old.region && !live.includes(old.name),
    );
  const all = [
    ...previous.filter((old) => !isDeleted(old)),
    ...regions.flatMap(({ stacks }) => stacks.map(({ handover }) => handover)),
  ];
  return [...new Map(all.map((one) => [`${one.account} ${one.region} ${one.name}`, one])).values()];
}

/** Whether an earlier run's ledger entry is about a resource of a stack that this run has read again. */
function isAboutStack({ account, region, type, id }: LedgerEntry, regions: readonly AccountStacks[]): boolean {
  const isSame = (stack: Handover): boolean =>
    stack.account === account && stack.region === region && stack.name === id.split("/")[0];
  return type.includes("::") && regions.some(({ stacks }) => stacks.some(({ handover }) => isSame(handover)));
}

/** A template may hold secrets, so these files are private, ignored by git, and not hashed in the manifest. */
function retainTemplateWrites(regions: readonly AccountStacks[], { directory }: Folder): Write[] {
  const templates = regions
    .flatMap(({ stacks }) => stacks)
    .flatMap(({ handover, retained }) =>
      "text" in retained ? { path: retainTemplatePath(handover), text: retained.text, isPrivate: true } : [],
    );
  if (templates.length > 0) {
    // The folder gets an ignore file of its own, so only a file that git already tracks is a danger.
    const entries = [`${handoverFolder}/`];
    const tracked = exposureOf(directory, entries).tracked.filter((path) => templates.some((one) => one.path === path));
    keepOutOfGit(directory, entries, { tracked, missing: [] });
  }
  const writes = templates.length > 0 ? [{ path: `${handoverFolder}/.gitignore`, text: "*\n" }, ...templates] : [];
  const isCurrent = ({ path, text }: Write): boolean =>
    existsSync(join(directory, path)) && fileText(join(directory, path)) === text;
  return [...new Map(writes.map((write) => [write.path, write])).values()].filter((write) => !isCurrent(write));
}
