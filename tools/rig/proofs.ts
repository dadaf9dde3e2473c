import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { groupBy, sortedBy } from "../../src/model/collections";
import { loadRecords } from "../generator-records";
import { repoRoot } from "./provision";

/** From the strongest proof to the weakest. */
const answerers = ["emulator", "mend", "stand-in"] as const;
export type Answerer = (typeof answerers)[number];

export interface Proof {
  readonly on: Answerer;
  /** The arguments that the plan ignored because the provider read no value for them. */
  readonly unread?: readonly string[];
}

/** What the rig saw of one clean plan. */
export interface Observed {
  /** By IAM action, who answered the account's reads. */
  readonly answerers: Readonly<Record<string, readonly Answerer[]>>;
  /** A resource is mended if a mend acted on a request that named it. */
  readonly resources: readonly { type: string; isMended: boolean; unread: readonly string[] }[];
}

/** What the latest whole test run proved. `npm run refresh` copies it into the product. */
export const measuredProofs = join(repoRoot, ".cache", "proven-types.json");

const listedProofs = join(repoRoot, "generators", "tables", "proven-listed.json");

/** The strongest proof of each type in these plans. `permissions` has the IAM actions of each type's own calls. */
export function proofsIn(plans: readonly Observed[], permissions: Map<string, readonly string[]>): Map<string, Proof> {
  const all = plans.flatMap((plan) =>
    plan.resources.map(({ type, isMended, unread }) => {
      const own = (permissions.get(type) ?? []).flatMap((action) => plan.answerers[action] ?? []);
      const isStandIn = own.length > 0 && own.every((one) => one === "stand-in");
      const isAlone = !isMended && own.every((one) => one === "emulator");
      const on: Answerer = isStandIn ? "stand-in" : isAlone ? "emulator" : "mend";
      return { type, proof: { on, ...(unread.length > 0 && { unread: unread.toSorted() }) } };
    }),
  );
  const strength = ({ on, unread = [] }: Proof): string =>
    `${answerers.indexOf(on)} ${String(unread.length).padStart(3, "0")} ${unread.join()}`;
  const ranked = sortedBy(all, ({ proof }) => strength(proof));
  return new Map(
    [...groupBy(ranked, ({ type }) => type)].flatMap(([type, [best]]) => (best ? [[type, best.proof]] : [])),
  );
}

export function ownPermissions(): Map<string, readonly string[]> {
  return new Map(loadRecords().generators.map(({ record }) => [record.type, record.permissions]));
}

/** One type on each line, so that a change to one proof is one line of a diff. */
export function writeProofs(file: string, proofs: Iterable<readonly [string, unknown]>): void {
  const lines = sortedBy([...proofs], ([type]) => type).map(([type, one]) => `  "${type}": ${JSON.stringify(one)}`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `{\n${lines.join(",\n")}\n}\n`);
}

/** Replaces the committed proofs of the types that `isOutdated` picks. Only `npm run prove-listed` does so. */
export function saveListedProofs(isOutdated: (type: string) => boolean, proofs: Record<string, Proof> = {}): void {
  const stored: Record<string, Proof> = JSON.parse(readFileSync(listedProofs, "utf8"));
  const kept = Object.entries(stored).filter(([type]) => !isOutdated(type));
  writeProofs(listedProofs, new Map([...kept, ...Object.entries(proofs)]));
}

/** Keeps the types that the generators' tests both planned clean and read the values of. Other tests only use types. */
export function saveProofs(runFolder: string): void {
  const noted = (what: string): string[] => {
    const lines = existsSync(join(runFolder, what)) ? readFileSync(join(runFolder, what), "utf8").split("\n") : [];
    return lines.flatMap((line) => /\/__tests__\/generators\/[^\t]*\t(.*)/.exec(line)?.[1] ?? []);
  };
  const inspected = new Set(noted("inspected"));
  const plans = noted("planned").map((line): Observed => JSON.parse(line));
  writeProofs(
    measuredProofs,
    [...proofsIn(plans, ownPermissions())].filter(([type]) => inspected.has(type)),
  );
}
