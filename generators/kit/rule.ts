import type { Aws } from "./aws";
import type { Traits } from "./references";
import type { Verdict } from "./verdict";

/** What an ownership rule sees of an object. */
export interface Candidate {
  readonly type: string;
  readonly importId: string;
  readonly exposes: Readonly<Record<string, string>>;
  readonly tags: ReadonlyMap<string, string>;
  /** The trait `physicalId` is what a CloudFormation stack calls the object, where no id of the provider's gives that. */
  readonly traits?: Traits | undefined;
}

export type Judge = (candidate: Candidate) => Verdict | undefined;

/** An ownership rule that spans types. It is prepared for each region, and judges global objects in all of them. */
export interface OwnershipRule {
  /** Names the check in the ledger if `prepare` fails. */
  readonly name: string;
  readonly permissions: readonly string[];
  prepare(aws: Aws): Promise<Judge>;
  /** Used if `prepare` fails. It judges on weaker evidence. */
  readonly fallback?: Judge;
  /** Whether the fallback could miss the owner of an object of this type. Such an object is not imported. */
  readonly mayMiss?: (type: string) => boolean;
}
