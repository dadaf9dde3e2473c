import { subnetType, topics, vpcType } from "../../../generators/layout";
import { rangeArgument } from "../../../generators/layout/kinds";
import { groupBy } from "../../model/collections";
import { addressesOf, fullAddress, type Placed, type Stack } from "../../model/project";
import { keyOf, type Resource } from "../../model/resource";
import { member } from "../../model/value";
import { camelCase } from "../../model/words";
import { Namer, type Name } from "../name";
import { referralsAmong, type Referral } from "../referrals";
import type { StackContent } from "../stacks/partition";
import type { StackWords } from "./stack-words";

/** The names that the generated code of a stack uses for itself. */
const reserved = ["row", "key", "account", "region", ...topics.map(({ name }) => camelCase(name))];

/** A namer that knows the variables which a stack has. `inUse` has the addresses in the stack's code and state. */
export function namerFor({ modules }: Stack, existing: readonly Placed[], inUse: readonly string[]): Namer {
  // A construct's id must be unique across types, so the user's own resources claim their names for every type.
  const known = new Set(existing.flatMap(addressesOf));
  const usersNames = inUse.filter((one) => !known.has(one)).map((one) => camelCase(one.split(".")[1] ?? ""));
  const functions = modules.map(({ functionName }) => functionName);
  return new Namer(new Set([...reserved, ...existing.map(({ variable }) => variable), ...functions, ...usersNames]));
}

/** What naming knows of one stack: its resources, how they refer to each other, and which names are taken. */
export class StackNaming {
  readonly stack: Stack;
  readonly resources: readonly Resource[];
  readonly namer: Namer;
  private readonly addresses: Set<string>;
  private readonly byKey: Map<string | undefined, Resource>;
  private readonly byValue = new Map<string | undefined, Resource>();
  private edges?: { readonly from: Map<Resource, Referral[]>; readonly to: Map<Resource, Referral[]> };

  constructor(
    { stack, existing, added }: StackContent,
    readonly words: StackWords,
    inUse: readonly string[],
  ) {
    this.stack = stack;
    this.resources = [...existing, ...added];
    this.byKey = new Map(this.resources.map((one) => [keyOf(one), one]));
    this.addresses = new Set([...existing.flatMap(addressesOf), ...stack.retired.map(fullAddress), ...inUse]);
    this.namer = namerFor(stack, existing, inUse);

    for (const resource of this.resources) {
      const range = [vpcType, subnetType].includes(resource.type) ? member(resource.config, rangeArgument) : undefined;
      for (const value of [...Object.values(resource.exposes), range]) {
        // A setting often has the id of what it sets.
        if (typeof value !== "string" || value === resource.name) continue;
        if (!this.byValue.has(value) || this.byValue.get(value)?.parent) this.byValue.set(value, resource);
      }
    }
  }

  parentOf(resource: Resource): Resource | undefined {
    return this.byKey.get(resource.parent);
  }

  /** The resource that has this id, ARN or range of addresses. */
  holderOf(value: string | undefined): Resource | undefined {
    return this.byValue.get(value);
  }

  targetsOf(resource: Resource): Resource[] {
    return (this.linked().from.get(resource) ?? []).map(({ to }) => to);
  }

  usersOf(resource: Resource): Resource[] {
    return (this.linked().to.get(resource) ?? []).map(({ from }) => from);
  }

  /** Whether the stack has or once had the address. */
  hasHad(type: string, address: string): boolean {
    return this.addresses.has(fullAddress({ type, address }));
  }

  isFree(type: string, address: string): boolean {
    return this.namer.isFree(address) && !this.hasHad(type, address);
  }

  take(type: string, { address, variable }: Name): void {
    this.addresses.add(fullAddress({ type, address }));
    this.namer.variables.add(variable);
  }

  /** Few stacks have namesakes that only their links tell apart, so these are found on demand. */
  private linked(): NonNullable<typeof this.edges> {
    if (this.edges) return this.edges;
    const edges = referralsAmong(this.resources);
    return (this.edges = { from: groupBy(edges, ({ from }) => from), to: groupBy(edges, ({ to }) => to) });
  }
}
