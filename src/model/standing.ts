import type { Placed } from "./project";
import type { State } from "./state";

/** What a project's code and states show of it. The manifest cannot know this, because the user edits and applies. */
export interface Standing {
  /** The stacks are constructs of an app, and may share one of its stacks and its default tags. */
  readonly isInApp?: boolean;
  /** Whether the code declares the resource, at its own address or at one that the user has moved it to. */
  declares(resource: Placed): boolean;
  /** Whether the code declares the resource at its own address. */
  keepsAddress(resource: Placed): boolean;
  /** Whether the stack's state holds the address, or `undefined` if that state cannot be read. */
  stateHolds(stack: string, address: string): boolean | undefined;
  /** Whether a plan would create the resource, since it is neither in the state nor named by an import block. */
  wouldCreate(resource: Placed): boolean;
  /** The addresses in a stack's code and state, which a new resource must not take. */
  addressesIn(stack: string): readonly string[];
  /** The resource's arguments as the project synthesizes them. They are known only for a stack that was edited. */
  synthesized(resource: Placed): State | undefined;
  /** The resource's attributes in the state. */
  applied(resource: Placed): State | undefined;
  /** The value of a reference such as `aws_vpc.main.id`, where it is known. */
  attribute(stack: string, address: string, name: string): unknown;
}
