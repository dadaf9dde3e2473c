import { lastingId } from "../../../generators/tables/revisions";
import type { Managed } from "../../model/other-states";
import { addressesOf, fullAddress, type Placed, type Project } from "../../model/project";
import { globalRegion } from "../../model/resource";
import type { Standing } from "../../model/standing";
import type { State } from "../../model/state";
import { linkContext, type LinkContext } from "../../shape/link/context";
import { holdingsOf, markOf, partTypesOf, type Holding } from "../../terraform/holdings";
import { managerFinder, marksIn } from "../../terraform/managers";
import type { Declarations } from "./declarations";
import type { UserFile } from "./read-code";
import type { StackState } from "./read-state";

/** One stack's code and state. */
export interface InspectedStack {
  readonly name: string;
  /** In an app, the stack that Terraform runs it in. */
  readonly host?: string;
  readonly declarations: Declarations;
  readonly userFiles: ReadonlyMap<string, UserFile>;
  readonly state: StackState;
}

interface StackAddress {
  readonly stack: string;
  readonly address: string;
}

/** The block that declares an instance: `aws_vpc.a` for `aws_vpc.a[0]`, and `module.m` for all in that module. */
export function blockOf(address: string): string {
  return /^[\w-]+\.[\w-]+/.exec(address)?.[0] ?? address;
}

export class ProjectStanding implements Standing {
  /** What the states and import blocks manage at addresses that the manifest does not know. */
  readonly usersOwn: readonly Managed[];
  readonly stacks: readonly InspectedStack[];
  private readonly byName: ReadonlyMap<string, InspectedStack>;
  private readonly states = new Map<string, State>();
  private readonly byAddress: ReadonlyMap<string, Placed>;
  private readonly managerOf: ReturnType<typeof managerFinder>;
  private context?: LinkContext;

  constructor(
    private readonly project: Project,
    inspected: readonly InspectedStack[],
  ) {
    const stacks = (this.stacks = withRenames(inspected, project));
    this.byName = new Map(stacks.map((stack) => [stack.name, stack]));
    this.byAddress = new Map(project.resources.map((one) => [`${one.stack} ${fullAddress(one)}`, one]));
    for (const { name, state } of stacks) {
      for (const { address, attributes } of state.kind === "read" ? state.entries : []) {
        this.states.set(`${name} ${address}`, attributes);
      }
    }
    this.usersOwn = stacks.flatMap((stack) => this.usersOwnIn(stack));
    this.managerOf = managerFinder(this.usersOwn);
  }

  /** The resource of the manifest that has this address. */
  resourceAt(stack: string, address: string): Placed | undefined {
    return this.byAddress.get(`${stack} ${address}`);
  }

  isRetired(stack: string, address: string): boolean {
    const { retired = [] } = this.project.stacks.find(({ name }) => name === stack) ?? {};
    return retired.some((one) => fullAddress(one) === address);
  }

  /** Whether the code declares an address, or one to which a `moved` block leads from it. */
  declaresAddress(stack: string, address: string): boolean {
    return this.byName.get(stack)?.declarations.resources.has(blockOf(this.movedTo(stack, address))) ?? false;
  }

  /** Another address at which the user manages this resource's object. */
  otherAddressOf(resource: Placed): StackAddress | undefined {
    const { stack, address, marks } = this.managerOf(resource, resource.config) ?? {};
    // A resource of another type that matches several objects only lists this one, as a security group lists its rules.
    const isItself = address?.startsWith(`${resource.type}.`) || marks?.length === 1;
    return stack && address && isItself ? { stack, address } : undefined;
  }

  declares(resource: Placed): boolean {
    return this.placeOf(resource) !== undefined;
  }

  keepsAddress(resource: Placed): boolean {
    return this.byName.get(resource.stack)?.declarations.resources.has(fullAddress(resource)) ?? false;
  }

  stateHolds(stack: string, address: string): boolean | undefined {
    return this.byName.get(stack)?.state.kind === "unreadable" ? undefined : this.states.has(`${stack} ${address}`);
  }

  wouldCreate(resource: Placed): boolean {
    const address = fullAddress(resource);
    const { resources, imports } = this.byName.get(resource.stack)?.declarations ?? {};
    return Boolean(
      resources?.has(address) &&
      !imports?.has(address) &&
      this.stateHolds(resource.stack, address) === false &&
      !this.otherAddressOf(resource),
    );
  }

  addressesIn(name: string): string[] {
    const stack = this.byName.get(name);
    if (!stack) return [];
    const applied = stack.state.kind === "read" ? stack.state.entries.map(({ address }) => blockOf(address)) : [];
    const written = [...stack.userFiles.values()].flatMap(({ addresses }) => addresses);
    const { resources, moved, removed } = stack.declarations;
    return [...resources.keys(), ...moved.keys(), ...removed, ...applied, ...written];
  }

  synthesized(resource: Placed): State | undefined {
    const place = this.placeOf(resource);
    return place && this.byName.get(place.stack)?.declarations.resources.get(place.address);
  }

  applied(resource: Placed): State | undefined {
    const place = this.placeOf(resource);
    return place && this.states.get(`${place.stack} ${place.address}`);
  }

  attribute(stack: string, address: string, name: string): unknown {
    if (address.startsWith("data.")) {
      this.context ??= linkContext(this.project);
      const found = this.context.available.get(stack)?.find(({ lookup }) => `data.${fullAddress(lookup)}` === address);
      return found?.object.exposes[name];
    }
    return this.resourceAt(stack, address)?.exposes[name] ?? this.states.get(`${stack} ${address}`)?.[name];
  }

  private movedTo(stack: string, address: string): string {
    const visited = new Set([address]);
    for (const step of visited) visited.add(this.byName.get(stack)?.declarations.moved.get(step) ?? step);
    return [...visited].at(-1) ?? address;
  }

  private placeOf(resource: Placed): StackAddress | undefined {
    const own = { stack: resource.stack, address: this.movedTo(resource.stack, fullAddress(resource)) };
    if (this.declaresAddress(own.stack, own.address)) return own;
    const other = this.otherAddressOf(resource);
    return other && this.declaresAddress(other.stack, other.address) ? other : undefined;
  }

  private usersOwnIn({ name, state, declarations }: InspectedStack): Managed[] {
    const stored = this.project.stacks.find((stack) => stack.name === name);
    const isUsers = (address: string): boolean => !this.resourceAt(name, address) && !this.isRetired(name, address);
    const { lineage, entries } = state.kind === "read" ? state : { lineage: undefined, entries: [] };
    const region = stored?.region === globalRegion ? undefined : stored?.region;
    const applied = holdingsOf(
      entries.filter(({ address }) => isUsers(address)),
      this.project.catalog,
      () => region,
    ).map((holding) => {
      const marks = marksIn(withDeclaredParts(holding, declarations.resources.get(blockOf(holding.address))));
      // `--id` can name an object of any type, so its id counts even where no scan lists that type.
      const named = holding.objects.map(({ type, id }) => markOf(type, lastingId(type, id)));
      return { ...holding, lineage, marks: [...new Set([...marks, ...named])] };
    });
    const pending = [...declarations.imports]
      .filter(([address]) => isUsers(address) && !this.states.has(`${name} ${address}`))
      .filter(([address]) => this.declaresAddress(name, address))
      .map(([address, id]) => {
        const objects = [{ type: address.match(/\baws_\w+(?=\.)/g)?.at(-1) ?? "", id }];
        return { address, account: undefined, region, lineage: undefined, marks: marksIn({ objects, parts: [] }) };
      });
    return [...applied, ...pending]
      .filter(({ marks }) => marks.length > 0)
      .map(({ address, account = stored?.account, region, lineage, marks }) => ({
        state: name,
        stack: name,
        lineage,
        address,
        account,
        region,
        marks,
      }));
  }
}

/** A state has a renamed resource at its old address until the next apply. This gives it the new one, as a plan would. */
function withRenames(stacks: readonly InspectedStack[], { resources }: Project): readonly InspectedStack[] {
  const current = new Map(
    resources
      .filter(({ movedFrom }) => movedFrom)
      .flatMap((one) => addressesOf(one).map((address) => [`${one.stack} ${address}`, fullAddress(one)])),
  );
  return stacks.map((stack) => {
    const { name, state } = stack;
    if (current.size === 0 || state.kind !== "read") return stack;
    const entries = state.entries.map((one) => ({
      ...one,
      address: current.get(`${name} ${one.address}`) ?? one.address,
    }));
    return { ...stack, state: { ...state, entries } };
  });
}

/** Drops the rules that a group's state lists but its code does not set, since the group does not manage those. */
function withDeclaredParts(holding: Holding, config: State | undefined): Holding {
  if (!config || holding.objects.length === 0 || holding.address.startsWith("module.")) return holding;
  const types = Object.keys(config).flatMap((argument) => partTypesOf(holding.type, argument));
  return { ...holding, parts: holding.parts.filter(({ type }) => types.includes(type)) };
}
