import { partitionRegions } from "../../generators/regions";
import { allRegions, connect, type Access, type Connection, type NetworkOptions } from "../aws/connect";
import { openSnapshot } from "../aws/snapshot";
import { firstIssue } from "../files/input";
import { UsageError } from "../model/errors";
import type { Inventory } from "../model/inventory";
import type { LedgerEntry } from "../model/ledger";
import type { NamedObject } from "../model/named";
import type { Outcome, Sighting } from "../model/resource";
import { selectionSchema, type Selection } from "../model/selection";
import { unknownName } from "../model/suggest";
import { selectedEntries } from "../sources/live/choose-generators";
import { checkFilters } from "../sources/terraformer/filter-syntax";
import { parseIds } from "./ids";

/** One selection to take from one account. */
export interface Job {
  readonly connection: Connection;
  /** With its regions named, so that repeating it does not depend on the environment. */
  readonly selection: Selection;
  /** How the provider can reach the account. A snapshot has none. */
  readonly live?: NetworkOptions;
  /** The project already stores this selection, perhaps with a teammate's profile. */
  readonly isStored?: boolean;
  /**
   * Take exactly these, and what the selection's `resources` or `ids` name. Such a job's selection is not stored:
   * store one that lists what was taken as `ids`.
   */
  readonly named?: readonly NamedObject[];
  /** Where only the scan can tell which objects are meant: replaces `named`, and accounts for those it cannot find. */
  readonly resolveNamed?: (scanned: Inventory) => { named: NamedObject[]; ledger: LedgerEntry[] };
  /** Owners whose objects this job takes over. */
  readonly releasedOwners?: readonly string[];
  /** The names of ownership rules that do not apply to this job. */
  readonly ownershipRulesOff?: readonly string[];
  /** Why to skip an object that is not named. Its children are judged on their own. */
  readonly managedElsewhere?: (sighting: Sighting) => Outcome | undefined;
}

export function namedOf({ named = [], selection }: Pick<Job, "named" | "selection">): NamedObject[] {
  return [...named, ...parseIds(selection.ids ?? [])];
}

/** Whether a job takes whole types, and not only named objects. */
export function takesByType({ named, selection }: Pick<Job, "named" | "selection">): boolean {
  return selection.resources !== undefined || !(named ?? selection.ids ?? selection.cloudformationStacks);
}

/** Picks the selection out of a command's options, and refuses a misspelt name before anything is read. */
export function selectionOf(options: Selection): Selection {
  const parsed = selectionSchema.strip().safeParse(options);
  if (!parsed.success) throw new UsageError(`Invalid option ${firstIssue(parsed.error)}.`);
  const given = Object.entries(parsed.data).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  const selection: Selection = Object.fromEntries(given);

  const types = selectedEntries(selection).map(({ type }) => type);
  checkFilters(selection.filters ?? [], takesByType({ selection }) ? types : []);
  parseIds(selection.ids ?? []);
  const regions = [allRegions, ...Object.values(partitionRegions).flat()];
  const region = selection.regions?.find((region) => !regions.includes(region));
  if (region) throw unknownName("region", region, regions, `Name regions such as eu-west-1, or "${allRegions}".`);
  const vpc = selection.vpcs?.find((id) => !/^vpc-[\da-f]+$/.test(id));
  if (vpc) throw new UsageError(`--vpc takes an id such as vpc-0a1b2c3d, not ${JSON.stringify(vpc)}.`);
  const role = selection.assumeRoles?.find((arn) => !/^arn:[\w-]+:iam::\d{12}:role\/\S+$/.test(arn));
  if (role) throw new UsageError(`--assume-role takes a role's ARN, not ${JSON.stringify(role)}.`);
  if (selection.assumeRoles && (selection.profiles?.length ?? 0) > 1) {
    throw new UsageError("--assume-role starts from one profile. Give several profiles or several roles, not both.");
  }
  return selection;
}

/** Signs in to every account first, so that bad credentials stop the run before it has read anything. */
export async function liveJobs(selections: readonly Selection[], network: NetworkOptions): Promise<Job[]> {
  if (network.endpointUrl && !/^https?:$/.test(URL.parse(network.endpointUrl)?.protocol ?? "")) {
    throw new UsageError(
      `--endpoint-url takes a URL such as http://127.0.0.1:4566, not ${JSON.stringify(network.endpointUrl)}.`,
    );
  }
  // Selections that reach the same place share a connection, and so its replies.
  const connections = new Map<string, Connection>();
  const jobs: Job[] = [];
  for (const selection of selections) {
    for (const access of accessesOf(selection)) {
      const key = JSON.stringify([access, selection.regions]);
      const connection = connections.get(key) ?? (await connect(access, selection.regions ?? [], network));
      connections.set(key, connection);
      jobs.push({
        connection,
        live: network,
        selection: { ...selection, regions: selection.regions ?? [...connection.regions] },
      });
    }
  }
  return jobs;
}

function accessesOf({ profiles, assumeRoles }: Selection): Access[] {
  return (
    assumeRoles?.map((roleArn) => ({ profile: profiles?.[0], roleArn })) ??
    profiles?.map((profile) => ({ profile })) ?? [{}]
  );
}

/** Takes from each snapshot what it recorded, or the part of that which `narrowed` names. */
export function snapshotJobs(paths: readonly string[], narrowed: Selection): Job[] {
  const snapshots = paths.map(openSnapshot);
  const named = narrowed.regions?.includes(allRegions) ? undefined : narrowed.regions;
  const missing = named?.find((region) => snapshots.every(({ connection }) => !connection.regions.includes(region)));
  if (missing) throw new UsageError(`No snapshot holds the region ${missing}. Scan it, or leave it out of --regions.`);
  return snapshots.map(({ connection, selection }) => ({
    connection: { ...connection, regions: connection.regions.filter((region) => named?.includes(region) ?? true) },
    selection: { ...selection, ...narrowed },
  }));
}
