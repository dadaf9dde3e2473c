import type { Wiring } from "../code/app/app-files";
import { countsOf, type Counts } from "../model/counts";
import type { Finding } from "../model/finding";
import type { LedgerEntry } from "../model/ledger";
import { fullAddress, type Placed, type Project } from "../model/project";
import { keyOf } from "../model/resource";
import { describeDifference, type Change } from "../shape/differences";
import type { Folder } from "./folder/folder";
import type { Write } from "./folder/transaction";
import type { Held } from "./held-back";
import { differ } from "./merge/shown-diff";
import type { Reconciled } from "./reconcile";
import type { SecretsSummary } from "./secrets/settle";

export interface ResourceSummary {
  readonly stack: string;
  /** Such as `aws_vpc.prod`. */
  readonly address: string;
  readonly type: string;
  readonly id: string;
}

export interface ChangeSummary extends ResourceSummary {
  readonly arguments: readonly { readonly path: string; readonly description: string }[];
}

export interface ImportResult {
  readonly directory: string;
  /** The counts for the whole project, earlier runs included. */
  readonly counts: Counts;
  readonly stacks: readonly string[];
  /** Set for a project in an app: how to add each construct that no stack of the app has yet. */
  readonly wiring?: readonly Wiring[];
  /** The profile that the project's one account was read with, which Terraform will need too. */
  readonly profile?: string;
  readonly added: readonly ResourceSummary[];
  readonly changed: readonly ChangeSummary[];
  readonly removed: readonly ResourceSummary[];
  /** Still in the code, and no longer in AWS. */
  readonly gone: readonly ResourceSummary[];
  /** The changes that conflict with the user's edits, or depend on one that does. `diff` shows them, with no secret. */
  readonly heldBack: readonly { readonly path: string; readonly changes: readonly string[]; readonly diff?: string }[];
  /** Where the code, the states and the manifest disagree. */
  readonly findings: readonly Finding[];
  readonly secrets: SecretsSummary;
  readonly ledger: readonly LedgerEntry[];
  /** In a dry run, each file of code has its `diff`. */
  readonly files: readonly {
    readonly path: string;
    readonly action: "create" | "update" | "delete";
    readonly diff?: string;
  }[];
  /** Something needs the user: a failure, a resource that is gone, or a change that was held back. */
  readonly hasFindings: boolean;
}

export function summaryOf(resource: Placed): ResourceSummary {
  return { stack: resource.stack, address: fullAddress(resource), type: resource.type, id: resource.importId };
}

export function changeSummary({ resource, differences }: Change): ChangeSummary {
  const changes = differences.map((difference) => ({
    path: difference.path,
    description: describeDifference(difference),
  }));
  return { ...summaryOf(resource), arguments: changes };
}

interface Diffs {
  /** The secrets, which no diff may show. */
  readonly values: ReadonlyMap<string, string>;
  /** The changes to show. */
  readonly changes?: ReadonlyMap<string, string | undefined>;
}

export function importResult(
  folder: Folder,
  reconciled: Reconciled,
  plan: WritePlan,
  { values, changes }: Diffs,
): ImportResult {
  const diff = differ(values.values());
  const onDisk = (path: string): string | undefined => (folder.hashOf(path) ? folder.textOf(path) : undefined);
  const written = (path: string): string | undefined =>
    plan.writes.find((write) => write.path === path)?.text?.replace(/^\uFEFF|\r(?=\n)/g, "") ?? onDisk(path);
  const { project, writes } = plan;
  const gone = new Set(project.gone);
  const counts = countsOf(project);
  return {
    directory: folder.directory,
    counts,
    stacks: project.stacks.map(({ name }) => name),
    profile: project.accounts.length === 1 ? project.accounts[0]?.profile : undefined,
    added: reconciled.added.map(summaryOf),
    changed: plan.changed.map(changeSummary),
    removed: reconciled.removed.map(summaryOf),
    gone: project.resources.filter((resource) => gone.has(keyOf(resource))).map(summaryOf),
    heldBack: plan.heldBack.map(({ path, changes, wanted }) => ({
      path,
      changes,
      ...(wanted !== undefined && { diff: diff(path, written(path), wanted ?? undefined) }),
    })),
    findings: [],
    secrets: plan.secrets,
    ledger: project.ledger,
    files: writes.map(({ path, text }) => ({
      path,
      action: text === undefined ? "delete" : folder.hashOf(path) ? "update" : "create",
      ...(changes?.has(path) && { diff: diff(path, onDisk(path), changes.get(path)) }),
    })),
    hasFindings: counts.failed + gone.size + plan.heldBack.length > 0 || plan.secrets.hasFindings,
  };
}

export interface WritePlan {
  /** As the manifest will hold it. */
  readonly project: Project;
  readonly writes: readonly Write[];
  readonly changed: readonly Change[];
  readonly heldBack: readonly Held[];
  readonly secrets: SecretsSummary;
}
