import type { Aws } from "./aws";
import type { Verdict } from "./verdict";

/** What an ownership rule sees of an object. */
export interface Candidate {
  readonly type: string;
  readonly importId: string;
  readonly exposes: Readonly<Record<string, string>>;
  readonly tags: ReadonlyMap<string, string>;
}

export type Judge = (candidate: Candidate) => Verdict | undefined;

/** Ownership that spans types. It judges each region's objects, and global ones with every region scanned. */
export interface OwnershipRule {
  /** What could not be checked if `prepare` fails, for the ledger. */
  readonly name: string;
  readonly permissions: readonly string[];
  prepare(aws: Aws): Promise<Judge>;
  /** Stands in, on weaker evidence, if `prepare` fails. */
  readonly fallback?: Judge;
}
