import { allRegions, connect, type Access, type Connection, type NetworkOptions } from "../aws/connect";
import { openSnapshot } from "../aws/snapshot";
import { adoptStacks, type Adoption } from "../cloudformation/adopt/selection";
import { ReimportError, UsageError } from "../model/errors";
import type { Listener } from "../model/events";
import type { Project } from "../model/project";
import type { Catalog } from "../model/schema";
import type { Selection } from "../model/selection";
import { amended, heldScopes } from "../project/selections";
import { scannedEntries } from "../survey/generators";
import { refuseLaterTypes } from "../survey/ids";
import { selectsByType, type Scope } from "../survey/scope";
import { selectionOf } from "./options";

/** What a command is to read. */
export type Source =
  | { readonly kind: "aws"; readonly selections: readonly Selection[] }
  /** The snapshots' own selections, or the part of them that `selection` names. */
  | { readonly kind: "snapshots"; readonly snapshots: readonly Snapshot[]; readonly selection: Selection }
  /** What the snapshots hold of a project's selections. */
  | { readonly kind: "replay"; readonly snapshots: readonly Snapshot[]; readonly selections: readonly Selection[] }
  /** The project's stored selections, with other profiles if the user names some. */
  | ({ readonly kind: "project"; readonly project: Project } & Pick<Selection, "profiles">);

export type Snapshot = ReturnType<typeof openSnapshot>;

type Reached = Pick<Scope, "connection" | "selection" | "heldOnly">;

interface Opened {
  readonly scopes: readonly Scope[];
  /** The CloudFormation stacks that the selections name. */
  readonly adoption: Adoption;
}

/** Signs in to every account first, so that bad credentials stop the run before it has read anything. */
export async function openScopes(
  source: Source,
  catalog: Catalog,
  network: NetworkOptions,
  listener: Listener,
): Promise<Opened> {
  const scopes =
    source.kind === "aws"
      ? await liveScopes(source.selections, network)
      : source.kind === "snapshots"
        ? snapshotScopes(source.snapshots, source.selection)
        : source.kind === "replay"
          ? source.snapshots.flatMap((snapshot) => source.selections.flatMap((one) => replayScope(snapshot, one)))
          : await storedScopes(source, network, listener);
  for (const { selection } of scopes) refuseLaterTypes(selection.ids ?? [], catalog);
  for (const { account, regions } of new Set(scopes.map(({ connection }) => connection))) {
    listener({ kind: "account", account: account.id, regions });
  }
  return adoptStacks(
    scopes.map((scope) => ({ ...scope, catalog })),
    source.kind === "project",
    listener,
  );
}

export async function liveScopes(
  selections: readonly Selection[],
  network: NetworkOptions,
  onRefusal?: (error: ReimportError) => void,
): Promise<Reached[]> {
  // Start loading the generators while we wait for AWS. The survey loads them again, and reports any error then.
  const entries = selections.flatMap((selection) => (selectsByType({ selection }) ? scannedEntries(selection) : []));
  for (const entry of entries) entry.load().catch(() => undefined);

  // Selections that reach the same place share a connection, and so its replies.
  const connections = new Map<string, Promise<Connection>>();
  const scopes: Reached[] = [];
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
      scopes.push({ connection, selection: { ...selection, regions: selection.regions ?? [...connection.regions] } });
    }
  }
  return scopes;
}

function accessesOf({ profiles, assumeRoles }: Selection): Access[] {
  return (
    assumeRoles?.map((roleArn) => ({ profile: profiles?.[0], roleArn })) ??
    profiles?.map((profile) => ({ profile })) ?? [{}]
  );
}

/** Opens snapshots, which between them must hold every region that the selection names. */
export function openSnapshots(paths: readonly string[], { regions: named = [] }: Selection): Snapshot[] {
  const snapshots = paths.map(openSnapshot);
  const held = [allRegions, ...snapshots.flatMap(({ regions }) => regions)];
  const missing = named.find((region) => !held.includes(region));
  if (missing) throw new UsageError(`No snapshot holds the region ${missing}. Scan it, or leave it out of --regions.`);
  return snapshots;
}

function inRegions(snapshot: Snapshot, { regions: named = [allRegions] }: Selection): Snapshot {
  const regions = snapshot.regions.filter((region) => named.includes(region) || named.includes(allRegions));
  return { ...snapshot, regions };
}

function snapshotScopes(snapshots: readonly Snapshot[], narrowed: Selection): Reached[] {
  return snapshots.map((snapshot) => ({
    connection: inRegions(snapshot, narrowed),
    selection: { ...snapshot.recorded, ...narrowed },
  }));
}

/** A stored selection in a snapshot, without the types that the scan left out. */
function replayScope(snapshot: Snapshot, stored: Selection): Reached | [] {
  const connection = inRegions(snapshot, stored);
  if (connection.regions.length === 0) return [];
  const { resources, excludes, types, profiles, assumeRoles } = snapshot.recorded ?? {};
  const scanned = selectsByType({ selection: stored }) && { resources, types };
  return { connection, selection: amended({ ...scanned, ...stored, profiles, assumeRoles }, { excludes }) };
}

async function storedScopes(
  { project, profiles }: Extract<Source, { kind: "project" }>,
  network: NetworkOptions,
  listener: Listener,
): Promise<Reached[]> {
  // One account's failure must not hide what the others show. That account becomes a finding.
  const refusals = new Set<ReimportError>();
  const scopes = await liveScopes(
    project.selections.map((stored) => selectionOf({ ...stored, ...(profiles && { profiles }) }, { isStored: true })),
    network,
    project.accounts.length > 1 ? (error) => refusals.add(error) : undefined,
  );
  for (const refusal of refusals) {
    if (scopes.length === 0) throw refusal;
    listener({ kind: "warning", message: refusal.message });
  }
  const stranger = scopes.find(({ connection }) => project.accounts.every(({ id }) => id !== connection.account.id));
  if (!stranger) return [...scopes, ...heldScopes(scopes, project.resources)];
  throw new ReimportError(
    "wrong-account",
    `These credentials are for account ${stranger.connection.account.id}, which this project does not hold. ` +
      "Switch credentials, or add the account by importing with --all or a selection.",
  );
}
