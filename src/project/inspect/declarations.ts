import type { State } from "../../model/state";
import type { StateLocation } from "../../model/state-location";

/** What one stack's code tells Terraform. */
export interface Declarations {
  /** From each resource's address to its arguments, which only synthesis can give. */
  readonly resources: ReadonlyMap<string, State | undefined>;
  /** From the address of each import block to its id. */
  readonly imports: ReadonlyMap<string, string>;
  /** The addresses that Terraform is told to forget. */
  readonly removed: ReadonlySet<string>;
  /** From an old address to its new one. */
  readonly moved: ReadonlyMap<string, string>;
  readonly state: StateLocation;
  /** False if edited code was read as text, which misses what loops and constructs declare. */
  readonly isExact: boolean;
}
