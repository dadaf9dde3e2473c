import { sortedBy } from "../model/collections";
import type { NamedObject, NamedResult } from "../model/named";
import type { Migrated } from "../model/other-states";
import { keyOf, type Verdict } from "../model/resource";
import { isAws } from "../terraform/holdings";
import type { LostPart } from "./parts";
import type { OldResource } from "./tree";

/** What was asked of AWS for one old resource. */
export interface Request {
  readonly objects: readonly NamedObject[];
  readonly parts: readonly NamedObject[];
  readonly lost: readonly LostPart[];
}

/** Why an old address has no new one. */
interface Unmigrated {
  readonly status: Migrated["status"];
  readonly reason: string;
}

const gone = "it no longer exists";

function whyNotImported({ entry }: NamedResult): Unmigrated | [] {
  if (!entry) return [];
  const { status, code, owner, reason } = entry;
  if (code === "deleted") return { status: "gone", reason: gone };
  return { status: status === "failed" ? "failed" : "dropped", reason: owner ? `${owner}: ${reason}` : reason };
}

function whyPartIsLost(verdict: Verdict): Unmigrated {
  if (verdict.kind === "deleted") return { status: "gone", reason: gone };
  const reason = verdict.kind === "owned" ? `${verdict.owner}: ${verdict.reason}` : verdict.reason;
  return { status: verdict.kind === "failed" ? "failed" : "dropped", reason };
}

/** Says of each old resource what took its place, or why nothing did. */
export function mapAddresses(
  resources: readonly OldResource[],
  requests: ReadonlyMap<OldResource, Request>,
  results: readonly NamedResult[],
): Migrated[] {
  const byNamed = new Map(results.map((result) => [result.named, result]));
  const resultsOf = (named: readonly NamedObject[]): NamedResult[] => named.flatMap((one) => byNamed.get(one) ?? []);
  const firsts = new Map<string, OldResource>();

  const rowOf = (old: OldResource): Migrated => {
    const { file, address, type, dropped } = old;
    const without = (status: Migrated["status"], reason: string): Migrated => {
      return { file, address, status, keys: [], reasons: [reason] };
    };
    const request = requests.get(old);
    if (!isAws(old)) return without("other provider", "it belongs to another provider");
    if (dropped) return without("dropped", dropped);
    if (!request)
      return without("failed", `it is in account ${old.account}; migrate again with that account's profile`);
    if (old.objects.length + old.parts.length === 0) return without("dropped", "its state names no object");

    const [own, parts] = [resultsOf(request.objects), resultsOf(request.parts)];
    const keys = [...new Set([...own, ...parts].flatMap((result) => (result.resource ? keyOf(result.resource) : [])))];
    const about = (subject: string, cause: Unmigrated): Unmigrated => ({
      ...cause,
      reason: `${subject}: ${cause.reason}`,
    });
    const named = (result: NamedResult): Unmigrated[] =>
      [whyNotImported(result)].flat().map((cause) => about(`${result.named.type} ${result.named.importId}`, cause));
    const [onlyCause] = own.length === 1 ? own.flatMap(whyNotImported) : [];
    const causes = onlyCause
      ? [onlyCause]
      : [
          ...[...own, ...parts].flatMap(named),
          ...request.lost.map(({ part, verdict }) => about(part.label ?? part.type, whyPartIsLost(verdict))),
        ];
    const reasons = [...new Set(causes.map(({ reason }) => reason))];
    if (causes.some(({ status }) => status === "failed")) return { file, address, status: "failed", keys, reasons };

    if (keys.length === 0) return { file, address, status: causes[0]?.status ?? "gone", keys, reasons };
    const identity = `${type} ${keys[0]}`;
    const first = firsts.get(identity) ?? old;
    firsts.set(identity, first);
    return first === old
      ? { file, address, status: "migrated", keys, reasons }
      : { file, address, status: "duplicate", keys, reasons: [`${first.file} holds it too`, ...reasons] };
  };
  return resources.map((old) => {
    const row = rowOf(old);
    return old.renamedTo ? { ...row, reasons: [`the code calls it ${old.renamedTo}`, ...row.reasons] } : row;
  });
}

/** Merges this run's address map into the earlier one, replacing the entries for the same files. */
export function mergeMaps(
  earlier: readonly Migrated[],
  rows: readonly Migrated[],
  files: readonly string[],
): Migrated[] {
  const read = new Set(files);
  const all = [...earlier.filter(({ file }) => !read.has(file)), ...rows];
  return sortedBy(all, ({ file, address = "" }) => `${file}\n${address}`);
}
