import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stackOwner } from "../../../generators/cloudformation/members";
import { UsageError } from "../../model/errors";
import type { Listener } from "../../model/events";
import { handoverFolder, retainTemplatePath, type Handover } from "../../model/handover";
import type { LedgerEntry } from "../../model/ledger";
import { globalRegion, type Identity } from "../../model/resource";
import type { Selection } from "../../model/selection";
import { unknownName } from "../../model/suggest";
import type { Folder } from "../../project/folder/folder";
import { exposureOf, keepOutOfGit } from "../../project/folder/git-guard";
import type { Write } from "../../project/folder/transaction";
import type { Job } from "../../survey/job";
import type { RegionStacks } from "./deployed";

/** The stacks that a job found in one region of its account. */
export interface Adoption extends RegionStacks {
  readonly account: string;
}

/** The job, made to take the resources of the CloudFormation stacks that its selection names. */
export async function adoptingStacks(job: Job, listener: Listener): Promise<{ job: Job; adoptions: Adoption[] }> {
  const { connection, selection, isStored } = job;
  const names = selection.cloudformationStacks;
  if (!names) return { job, adoptions: [] };
  const { readStacks } = await import("./deployed");
  const { candidatesOf, resolveMembers } = await import("./membership");
  const { account, session } = connection;
  const regions = await Promise.all(
    connection.regions.map((region) => readStacks(names, session.port(account.id, account.partition, region))),
  );
  const stacks = regions.flatMap((region) => region.stacks);

  const live = regions.flatMap((region) => region.live);
  for (const name of names.filter((one) => !live.includes(one.split("/")[1] ?? one))) {
    const remedy = `No such stack is deployed in ${connection.regions.join(", ")}; check the name and --regions.`;
    if (!isStored)
      throw live.length > 0
        ? unknownName("stack", name, live, remedy)
        : new UsageError(`Unknown stack ${JSON.stringify(name)}. ${remedy}`);
    listener({ kind: "notice", message: `The stack ${name} is gone, so its resources are read by their ids.` });
  }

  const adopting: Job = {
    ...job,
    named: [...(job.named ?? []), ...stacks.flatMap(candidatesOf)],
    releasedOwners: stacks.map(({ handover }) => stackOwner(handover.name)),
    resolveNamed(scanned) {
      const resolved = stacks.map((stack) => resolveMembers(stack, scanned));
      return {
        named: [...(job.named ?? []), ...resolved.flatMap(({ named }) => named)],
        ledger: resolved.flatMap(({ ledger }) => ledger),
      };
    },
  };
  return { job: adopting, adoptions: regions.map((region) => ({ ...region, account: account.id })) };
}

/** With the ids of what was taken, so that a later run still finds it once the stacks are deleted. */
export function withTakenIds(selection: Selection, taken: readonly Identity[]): Selection {
  const ids = taken.map(
    ({ type, importId, region }) => `${type}=${importId}${region === globalRegion ? "" : `@${region}`}`,
  );
  return { ...selection, ids: ids.length > 0 ? ids.sort() : undefined };
}

/** The project's handovers with this run's in their place, less those of stacks that have been deleted. */
export function mergeHandovers(previous: readonly Handover[], adoptions: readonly Adoption[]): Handover[] {
  const isDeleted = (old: Handover): boolean =>
    adoptions.some(
      ({ account, region, live }) => account === old.account && region === old.region && !live.includes(old.name),
    );
  const all = [
    ...previous.filter((old) => !isDeleted(old)),
    ...adoptions.flatMap(({ stacks }) => stacks.map(({ handover }) => handover)),
  ];
  return [...new Map(all.map((one) => [`${one.account} ${one.region} ${one.name}`, one])).values()];
}

/** Whether an earlier run's ledger entry is about a resource of a stack that this run has read again. */
export function isAboutStack({ account, region, type, id }: LedgerEntry, adoptions: readonly Adoption[]): boolean {
  const isSame = (stack: Handover): boolean =>
    stack.account === account && stack.region === region && stack.name === id.split("/")[0];
  return type.includes("::") && adoptions.some(({ stacks }) => stacks.some(({ handover }) => isSame(handover)));
}

/** A template may hold secrets, so these files are private, ignored by git, and not hashed in the manifest. */
export function retainTemplateWrites(adoptions: readonly Adoption[], { directory }: Folder): Write[] {
  const templates = adoptions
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
    existsSync(join(directory, path)) && readFileSync(join(directory, path), "utf8") === text;
  return [...new Map(writes.map((write) => [write.path, write])).values()].filter((write) => !isCurrent(write));
}
