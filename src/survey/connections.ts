import { allRegions, connect, type Access, type Connection, type NetworkOptions } from "../aws/connect";
import { openSnapshot } from "../aws/snapshot";
import { selectionOf } from "../commands/options";
import { ReimportError, UsageError } from "../model/errors";
import type { Project } from "../model/project";
import type { Selection } from "../model/selection";
import { scannedEntries } from "./generators";
import { takesByType, type Job } from "./job";

/** Signs in to every account first, so that bad credentials stop the run before it has read anything. */
export async function liveJobs(
  selections: readonly Selection[],
  network: NetworkOptions,
  onRefusal?: (error: ReimportError) => void,
): Promise<Job[]> {
  if (network.endpointUrl && !/^https?:$/.test(URL.parse(network.endpointUrl)?.protocol ?? "")) {
    throw new UsageError(
      `--endpoint-url takes a URL such as http://127.0.0.1:4566, not ${JSON.stringify(network.endpointUrl)}.`,
    );
  }
  if (network.pace !== undefined && !(network.pace > 0)) {
    throw new UsageError(`The pace must be a number above zero, or Infinity, not ${network.pace}.`);
  }
  // The generators load while AWS answers. `take` asks for them again, and meets any error there.
  for (const entry of selections.flatMap((selection) =>
    takesByType({ selection }) ? scannedEntries(selection) : [],
  )) {
    entry.load().catch(() => undefined);
  }
  // Selections that reach the same place share a connection, and so its replies.
  const connections = new Map<string, Promise<Connection>>();
  const jobs: Job[] = [];
  const readAt = new Date().toISOString();
  for (const selection of selections) {
    for (const access of accessesOf(selection)) {
      const key = JSON.stringify([access, selection.regions]);
      const connecting = connections.get(key) ?? connect(access, selection.regions ?? [], network);
      connections.set(key, connecting);
      const connection = await connecting.catch((error: unknown) => {
        if (!onRefusal || !(error instanceof ReimportError)) throw error;
        onRefusal(error);
      });
      if (!connection) continue;
      jobs.push({
        connection,
        live: network,
        readAt,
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
  return snapshots.map(({ connection, selection, readAt }) => ({
    readAt,
    connection: { ...connection, regions: connection.regions.filter((region) => named?.includes(region) ?? true) },
    selection: { ...selection, ...narrowed },
  }));
}

/** The project's own selections, with other profiles if the user names some. */
export async function storedJobs(
  project: Project,
  profiles: Selection["profiles"],
  network: NetworkOptions,
): Promise<Job[]> {
  // One account's failure must not hide what the others show. That account becomes a finding.
  const refusals = new Set<ReimportError>();
  const jobs = await liveJobs(
    project.selections.map((stored) => selectionOf({ ...stored, ...(profiles && { profiles }) })),
    network,
    project.accounts.length > 1 ? (error) => refusals.add(error) : undefined,
  );
  for (const refusal of refusals) {
    if (jobs.length === 0) throw refusal;
    network.onEvent?.({ kind: "warning", message: refusal.message });
  }
  const stranger = jobs.find(({ connection }) => project.accounts.every(({ id }) => id !== connection.account.id));
  if (!stranger) return jobs.map((job) => ({ ...job, isStored: true }));
  throw new ReimportError(
    "wrong-account",
    `These credentials are for account ${stranger.connection.account.id}, which this project does not hold. ` +
      "Switch credentials, or add the account by importing with --all or a selection.",
  );
}
