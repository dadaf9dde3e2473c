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
  /** Tells it from the parent's other members, for people too. */
  readonly label: string;
  /** The import id that its own resource would have, where the parent's state shows it. */
  readonly importId?: string;
}

/** Rules, routes or entries that a parent's state lists, and that resources of their own can declare. */
export interface MemberKind {
  readonly argument: string;
  /** The generators write these members in the parent, not as resources. */
  readonly staysInline?: true;
  /** The members in one item of the argument. An item that is no block comes as `{ value }`. */
  members(item: State, parentId: string): Member[];
  /** By type: the parent that a resource belongs to, and the labels that it declares. */
  readonly declaredBy: Readonly<Record<string, (state: State) => readonly [parentId: unknown, labels: string[]]>>;
}

/**
 * The facts that need code. The engine calls them without loading the type's record, so they are exported from the
 * service's `hooks.ts`, which imports no SDK client.
 */
export interface Hooks {
  readonly members?: readonly MemberKind[];
  /** For a resource that stands for several objects: those objects. */
  readonly objects?: (state: State) => ObjectName[];
  /** Rules out an object whose state shows that an update would lose something. */
  readonly unsafeState?: (state: State) => Verdict | undefined;
  /** Where the provider's read can write to AWS: why it must not read the object with this id, if it must not. */
  readonly writingRead?: (id: string, aws: Aws) => Promise<string | undefined>;
  /** By CloudFormation type, where a physical id identifies no object: the keys that the template gives. */
  readonly declaredKeys?: Readonly<Record<string, (physicalId: string, properties?: Declared) => string[]>>;
  /** The keys of that kind under which the object with this import id may be declared. */
  readonly keysOf?: (importId: string) => string[];
}

/** The values, and the items of lists, that are text and not empty. */
export function texts(...values: unknown[]): string[] {
  return values.flat().filter((value): value is string => typeof value === "string" && value !== "");
}

export function labelled(labels: readonly string[]): Member[] {
  return labels.map((label) => ({ label }));
}
