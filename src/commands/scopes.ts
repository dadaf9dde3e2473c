import { allRegions, connect, type Access, type Connection, type NetworkOptions } from "../aws/connect";
import { openSnapshot } from "../aws/snapshot";
import { adoptStacks, type Adoption } from "../cloudformation/adopt/selection";
import { ReimportError, UsageError } from "../model/errors";
import type { Listener } from "../model/events";
import type { Project } from "../model/project";
import type { Catalog } from "../model/schema";
import type { Selection } from "../model/selection";
import { scannedEntries } from "../survey/generators";
import { selectsByType, type Scope } from "../survey/scope";
import { selectionOf } from "./options";

/** What a command is to read. */
export type Source =
  | { readonly kind: "aws"; readonly selection: Selection }
  /** The snapshots' own selections, or the part of them that `selection` names. */
  | { readonly kind: "snapshots"; readonly paths: readonly string[]; readonly selection: Selection }
  /** The project's stored selections, with other profiles or types if the user names some. */
  | ({ readonly kind: "project"; readonly project: Project } & Pick<Selection, "profiles" | "types">);

type Reached = Pick<Scope, "connection" | "selection">;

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
      ? await liveScopes([source.selection], network)
      : source.kind === "snapshots"
        ? snapshotScopes(source.paths, source.selection)
        : await storedScopes(source, network, listener);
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

function snapshotScopes(paths: readonly string[], narrowed: Selection): Reached[] {
  const snapshots = paths.map(openSnapshot);
  const named = narrowed.regions?.includes(allRegions) ? undefined : narrowed.regions;
  const missing = named?.find((region) => snapshots.every(({ regions }) => !regions.includes(region)));
  if (missing) throw new UsageError(`No snapshot holds the region ${missing}. Scan it, or leave it out of --regions.`);
  return snapshots.map((connection) => ({
    connection: { ...connection, regions: connection.regions.filter((region) => named?.includes(region) ?? true) },
    selection: { ...connection.recorded, ...narrowed },
  }));
}

async function storedScopes(
  { project, profiles, types }: Extract<Source, { kind: "project" }>,
  network: NetworkOptions,
  listener: Listener,
): Promise<Reached[]> {
  // One account's failure must not hide what the others show. That account becomes a finding.
  const refusals = new Set<ReimportError>();
  const scopes = await liveScopes(
    project.selections.map((stored) =>
      selectionOf({ ...stored, ...(profiles && { profiles }), ...(types && { types }) }, { isStored: true }),
    ),
    network,
    project.accounts.length > 1 ? (error) => refusals.add(error) : undefined,
  );
  for (const refusal of refusals) {
    if (scopes.length === 0) throw refusal;
    listener({ kind: "warning", message: refusal.message });
  }
  const stranger = scopes.find(({ connection }) => project.accounts.every(({ id }) => id !== connection.account.id));
  if (!stranger) return scopes;
  throw new ReimportError(
    "wrong-account",
    `These credentials are for account ${stranger.connection.account.id}, which this project does not hold. ` +
      "Switch credentials, or add the account by importing with --all or a selection.",
  );
}
