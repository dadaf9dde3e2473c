import { isAbsolute, relative } from "node:path";
import { globalHome, partitionRegions } from "../../generators/regions";
import type { NetworkOptions } from "../aws/connect";
import { groupBy } from "../model/collections";
import { ReimportError, UsageError } from "../model/errors";
import type { Listener } from "../model/events";
import type { LedgerEntry } from "../model/ledger";
import type { NamedObject } from "../model/named";
import type { Migrated } from "../model/other-states";
import { fullAddress } from "../model/project";
import { globalRegion, keyOf, type Resource } from "../model/resource";
import type { Selection, Settings } from "../model/selection";
import { Folder, withFolder } from "../project/folder/folder";
import type { ImportResult } from "../project/result";
import { liveJobs } from "../survey/connections";
import type { Job } from "../survey/job";
import { isAws } from "../terraform/holdings";
import { mapAddresses, mergeMaps, type Request } from "../terraformer/address-map";
import { findParts } from "../terraformer/parts";
import { readTree, type OldResource } from "../terraformer/tree";
import { completeSettings, selectionOf, settingsOf } from "./options";
import { surveyProject, writeSurvey } from "./survey-project";

export interface MigrateOptions
  extends Pick<Selection, "profiles" | "assumeRoles" | "includeSecureStrings">, Settings, NetworkOptions {
  /** The folder that terraformer wrote. */
  readonly tree: string;
  /** The project's folder: new, empty, or written by an earlier run. */
  readonly out: string;
  /** State files that are not in the tree. */
  readonly states?: readonly string[];
  /** Where to look for resources whose region neither the state nor the code shows. By default the SDK's region. */
  readonly regions?: string[];
  /** Keep the old Terraform names. */
  readonly keepNames?: boolean;
}

export interface MigrateResult extends ImportResult {
  /** One for each address of the tree and, with no `address`, for each file that could not be read. */
  readonly migration: readonly (Omit<Migrated, "keys"> & {
    readonly to: readonly { readonly stack: string; readonly address: string }[];
  })[];
}

/** Writes a project that imports what a terraformer tree holds, read again from AWS. The tree is only read. */
export async function migrateTree(options: MigrateOptions): Promise<MigrateResult> {
  const { out, keepNames = false, onEvent: listener = () => undefined } = options;
  const given = settingsOf(options);
  const { profiles, assumeRoles, includeSecureStrings, regions } = options;
  const access = selectionOf({ profiles, assumeRoles, includeSecureStrings, regions });
  const way = relative(options.tree, out);
  if (!/^\.\.($|[\\/])/.test(way) && !isAbsolute(way)) {
    throw new UsageError(`--out ${out} is inside ${options.tree}, which is never changed. Name a folder beside it.`);
  }
  const tree = readTree(options.tree, options.states ?? []);
  const wanted = tree.resources.filter((old) => isAws(old) && !old.dropped);

  return withFolder(out, async (folder) => {
    const accounts = await liveJobs([{ ...access, regions: await regionsFor(wanted, access, options) }], options);
    const requests = new Map<OldResource, Request>();
    const unheld: LedgerEntry[][] = [];
    const jobs: Job[] = [];
    for (const [job, members] of byAccount(wanted, accounts)) {
      listener({ kind: "account", account: job.connection.account.id, regions: job.connection.regions });
      const parts = await findParts(members, job.connection, listener);
      const named = members.flatMap((old) => {
        const { named = [], lost = [] } = parts.byHolding.get(old) ?? {};
        const request = { ...namedFor(old, named, keepNames), lost };
        requests.set(old, request);
        return [...request.objects, ...request.parts];
      });
      unheld.push([...parts.ledger]);
      jobs.push({ ...job, named });
    }

    const settings = completeSettings(given, folder, jobs);
    const announced: Listener = (event) => (event.kind === "account" ? undefined : listener(event));
    const found = await surveyProject(folder, jobs, settings, { ...options, onEvent: announced });
    const rows = [...tree.failures, ...mapAddresses(tree.resources, requests, found.fates)];
    const written = await writeSurvey(
      folder,
      {
        ...found,
        ledger: [...unheld.flat(), ...found.ledger],
        selections: jobs.flatMap((job) => selectionFor(job, found.resources)),
        migrated: mergeMaps(folder.project.migrated ?? [], rows, tree.files),
        remove: () => false,
      },
      options,
    );

    const places = new Map(new Folder(out).project.resources.map((placed) => [keyOf(placed), placed]));
    const migration = rows.map(({ keys, ...row }) => ({
      ...row,
      to: keys.flatMap((key) => places.get(key) ?? []).map((one) => ({ stack: one.stack, address: fullAddress(one) })),
    }));
    const hasFindings = written.hasFindings || rows.some(({ status }) => status === "failed");
    return { ...written, migration, hasFindings };
  });
}

/** The regions that the tree shows, after those in which the rest is looked for. */
async function regionsFor(
  resources: readonly OldResource[],
  access: Selection,
  network: NetworkOptions,
): Promise<string[]> {
  const shown = [...new Set(resources.flatMap(({ region }) => region ?? []))].sort();
  if (access.regions) return [...new Set([...access.regions, ...shown])];
  if (resources.some(({ isGlobal, region }) => !isGlobal && !region)) {
    const jobs = await liveJobs([access], network);
    return [...new Set([...jobs.flatMap(({ connection }) => connection.regions), ...shown])];
  }
  const partition = resources.map(({ arn = "" }) => arn.split(":")[1] ?? "").find((name) => name in partitionRegions);
  return shown.length > 0 ? shown : [globalHome(partition ?? "aws")];
}

/** Names such as a role's recur across accounts, so nothing is looked for in an account that is not its own. */
function byAccount(resources: readonly OldResource[], jobs: readonly Job[]): [Job, OldResource[]][] {
  const idOf = ({ connection }: Job): string => connection.account.id;
  const shown = [...new Set(resources.flatMap(({ account }) => account ?? []))];
  const main = jobs.find((job) => shown.length === 0 || shown.includes(idOf(job)));
  if (!main) {
    throw new ReimportError(
      "wrong-account",
      `The tree describes account ${shown.join(", ")}, and these credentials are for ${jobs.map(idOf).join(", ")}. ` +
        "Switch credentials, or pass --profile.",
    );
  }
  const groups = groupBy(resources, ({ account = idOf(main) }) => jobs.find((job) => idOf(job) === account));
  return [...groups].flatMap(([job, members]) => (job ? [[job, members]] : []));
}

function namedFor(old: OldResource, parts: readonly NamedObject[], keepNames: boolean): Omit<Request, "lost"> {
  // The earliest releases of terraformer wrote names that Terraform no longer accepts.
  const pin = keepNames && /^[A-Za-z_][\w-]*$/.test(old.name) ? { pinnedAddress: old.name } : {};
  const objects = old.objects.map(({ type, id }) => ({ type, importId: id, region: old.region, ...pin }));
  return { objects, parts: objects.length > 0 ? parts : parts.map((part) => ({ ...part, ...pin })) };
}

/** What a later import or `drift` repeats: these objects, and no others. */
function selectionFor(
  { connection: { account, regions }, selection }: Job,
  resources: readonly Resource[],
): Selection | [] {
  const ids = resources
    .filter((resource) => resource.account === account.id)
    .map(({ type, importId, region }) => `${type}=${importId}${region === globalRegion ? "" : `@${region}`}`);
  const [profiles, assumeRoles] = [account.profile, account.roleArn].map((name) => (name ? [name] : undefined));
  return ids.length > 0 ? { ...selection, profiles, assumeRoles, regions: [...regions], ids: ids.sort() } : [];
}
