import type { Connection } from "../aws/connect";
import type { Finding } from "../model/finding";
import { entryKey, everyType, ledgerEntry, wholeListing, type LedgerEntry } from "../model/ledger";
import { fullAddress, type Placed, type Project } from "../model/project";
import { globalRegion, keyOf, lastingKey, listingOf, type ObjectId, type Verdict } from "../model/resource";
import type { Scope } from "../survey/scope";
import type { Survey } from "../survey/survey";
import { holderFinder } from "./holders";
import type { ProjectStanding } from "./inspect/standing";
import { withoutLaterDeploys } from "./later-deploys";
import type { Update } from "./reconcile";

interface Screened extends Pick<Survey, "resources" | "ledger" | "isGone">, Pick<Update, "readAt"> {
  readonly findings: readonly Finding[];
}

/** Drops from a survey what the project cannot safely import, and accounts for each resource that was not read. */
export function screen(
  found: Survey,
  project: Project,
  standing: ProjectStanding,
  scopes: readonly Scope[],
  isWholeProject: boolean,
): Screened {
  const holderOf = holderFinder(project.resources);
  const read = new Set(found.resources.map(holderOf));
  const readFamilies = new Set(found.resources.map(lastingKey));
  // Earlier releases gave each revision a resource of its own. All but one of those count as gone.
  const isGone = (resource: Placed): boolean | undefined =>
    readFamilies.has(lastingKey(resource)) ? !read.has(resource) : found.isGone(resource);
  const unreadable = new Set(standing.stacks.flatMap(({ name, state }) => (state.kind === "unreadable" ? name : [])));
  const blind = new Set([...unreadable].map((name) => project.stacks.find((stack) => stack.name === name)?.account));
  const ledger = found.ledger.map((entry) => {
    const held = isWholeProject ? holderOf({ ...entry, importId: entry.id }) : undefined;
    return held && !read.has(held) && !isGone(held) && standing.declares(held) ? asUnwatched(entry, held) : entry;
  });
  const stale = new Set<Placed>();

  const current = withoutLaterDeploys(
    found.resources,
    project.resources.filter((resource) => !isGone(resource)),
  );
  ledger.push(...current.ledger);
  const resources = current.resources.filter((resource) => {
    const old = holderOf(resource);
    if (old?.knownAt && !isNewerThan(old, scopes)) {
      stale.add(old);
      return false;
    }
    if (old || !(blind.has(resource.account) || blind.has(undefined))) return true;
    const verdict: Verdict = { kind: "failed", reason: "a state that may already hold it cannot be read" };
    ledger.push({ ...ledgerEntry(resource, verdict), lapses: true });
    return false;
  });

  const now = new Date().toISOString();
  const wasGone = new Set(project.gone);
  for (const resource of project.resources) {
    if (isGone(resource) && !wasGone.has(keyOf(resource)) && !isNewerThan(resource, scopes)) stale.add(resource);
  }
  return {
    resources,
    ledger: [...ledger, ...(isWholeProject ? unreadAccounts(project, scopes) : [])],
    isGone(resource) {
      const held = holderOf(resource);
      if (!held) return false;
      return stale.has(held) ? undefined : isGone(held);
    },
    readAt: (resource) =>
      scopes.some(({ connection }) => connection.network)
        ? now
        : connectionsFor(resource, scopes)
            .map(({ readAt }) => readAt)
            .sort()[0],
    findings: stale.size > 0 ? [staleFinding([...stale])] : [],
  };
}

function connectionsFor({ account, region }: ObjectId, scopes: readonly Scope[]): Connection[] {
  return scopes
    .map(({ connection }) => connection)
    .filter((connection) => connection.account.id === account)
    .filter((connection) => region === globalRegion || connection.regions.includes(region));
}

/** Whether what the scopes read is at least as recent as what the project knows of a resource. */
function isNewerThan(resource: Placed, scopes: readonly Scope[]): boolean {
  return connectionsFor(resource, scopes).every(
    ({ network, readAt }) => network ?? (readAt && readAt >= (resource.knownAt ?? "")),
  );
}

function staleFinding(resources: readonly Placed[]): Finding {
  const shown = resources.slice(0, 3).map(fullAddress).join(", ");
  const rest = resources.length > 3 ? ` and ${resources.length - 3} more` : "";
  const message = `The snapshot may be older than what the project knows of ${shown}${rest}, so it neither changes nor prunes them. Scan again.`;
  return { code: "snapshot-too-old", message };
}

/** Reports a resource that an import would now skip as a failure: its code goes stale, so an apply may undo changes. */
function asUnwatched(entry: LedgerEntry, resource: Placed): LedgerEntry {
  if (entry.code !== "unsupported" && entry.code !== "owned") return entry;
  const cause = `${entry.owner ? `${entry.owner} owns it: ` : ""}${entry.reason}`;
  const reason = `it is in the code as ${fullAddress(resource)}, and is no longer safe to manage there (${cause}); take it out with "cdktf-reimport forget"`;
  return { ...entry, status: "failed", code: "failed", owner: undefined, reason };
}

function unreadAccounts({ accounts, stacks }: Project, scopes: readonly Scope[]): LedgerEntry[] {
  return accounts
    .filter(({ id }) => scopes.every(({ connection }) => connection.account.id !== id))
    .filter(({ id }) => stacks.some(({ account }) => account === id))
    .map(({ id }) => ({
      ...ledgerEntry(
        { account: id, region: globalRegion, type: everyType, importId: wholeListing },
        {
          kind: "failed",
          code: "unreachable",
          reason: `no credentials reached account ${id}; give --profile once for each account`,
        },
      ),
      lapses: true,
    }));
}

/** Ledger entries for the project's resources that a survey did not read, did not find gone and did not fail on. */
export function uncompared(found: Pick<Update, "resources" | "ledger" | "isGone">, project: Project): LedgerEntry[] {
  const read = new Set(found.resources.map(lastingKey));
  const failed = found.ledger.filter(({ status }) => status === "failed");
  const explained = new Set(
    failed.flatMap((entry) => [entryKey(entry), entry.id === wholeListing && listingOf(entry)]),
  );
  // What a later deploy has superseded no longer changes, so there is nothing to compare.
  for (const entry of found.ledger) if (entry.code === "superseded") explained.add(entryKey(entry));
  const reasons = new Map(found.ledger.map((entry) => [entryKey(entry), entry.reason]));
  return project.resources
    .filter((resource) => !read.has(lastingKey(resource)) && !found.isGone?.(resource))
    .filter((resource) => !explained.has(keyOf(resource)) && !explained.has(listingOf(resource)))
    .filter(({ account }) => !explained.has(listingOf({ account, region: globalRegion, type: everyType })))
    .map((resource) =>
      ledgerEntry(resource, { kind: "failed", reason: reasons.get(keyOf(resource)) ?? "the scan did not reach it" }),
    );
}
