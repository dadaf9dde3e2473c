import type { Declared } from "../cloudformation/declarations";
import type { Aws } from "./aws";
import type { Verdict } from "./verdict";

/** A resource's attributes, as a Terraform state holds them. */
export type State = Readonly<Record<string, unknown>>;

export interface ObjectName {
  readonly type: string;
  /** Its import id, or another id that its generator exposes. */
  readonly id: string;
}

export interface Member {
  /** Identifies the member within its parent. Users see it too. */
  readonly label: string;
  /** The import id that its own resource would have, where the parent's state shows it. */
  readonly importId?: string;
}

/** Rules, routes or entries that a parent's state lists, and that resources of their own can declare. */
export interface MemberKind {
  readonly argument: string;
  /** The generators write these members in the parent, not as resources. */
  readonly staysInline?: true;
  /** Gives the members in one item of the argument. An item that is not a block is passed as `{ value }`. */
  members(item: State, parentId: string): Member[];
  /** For each type that can declare such members: gives a resource's parent id, and the labels of those it declares. */
  readonly declaredBy: Readonly<Record<string, (state: State) => readonly [parentId: unknown, labels: string[]]>>;
}

/**
 * The facts that need code. The engine calls them without loading the type's record, so they are exported from the
 * service's `hooks.ts`, which imports no SDK client.
 */
export interface Hooks {
  readonly members?: readonly MemberKind[];
  /** For a resource that manages several objects: gives those objects. */
  readonly objects?: (state: State) => ObjectName[];
  /** Rules out an object whose state shows that an update would lose something. */
  readonly unsafeState?: (state: State) => Verdict | undefined;
  /** For a type whose read by the provider can write to AWS: gives the reason not to read this object, if any. */
  readonly writingRead?: (id: string, aws: Aws) => Promise<string | undefined>;
  /** For each CloudFormation type whose physical id identifies no object: builds keys to match on from the template. */
  readonly declaredKeys?: Readonly<Record<string, (physicalId: string, properties?: Declared) => string[]>>;
  /** Builds the same keys as `declaredKeys` from a live object's import id, so that the two can be matched. */
  readonly keysOf?: (importId: string) => string[];
}

/** The values, and the items of lists, that are text and not empty. */
export function texts(...values: unknown[]): string[] {
  return values.flat().filter((value): value is string => typeof value === "string" && value !== "");
}

export function labelled(labels: readonly string[]): Member[] {
  return labels.map((label) => ({ label }));
}
