import { isTree, type Tree, type Value } from "../../__tests__/rig/tree";
import { groupBy } from "../../src/model/collections";
import { botoService, shapeOf, type BotoMember, type BotoService } from "../services/botocore";
import type { Recorded } from "./placebo";
import { leavesOf, tailOf } from "./question";

/** Where a listing keeps its items. */
interface Listing {
  readonly path: readonly string[];
  readonly item: BotoMember;
}

const isBookkeeping = /token|marker|truncated|^(max|total|quantity|position|failures|requestid|status$)|count$/i;

/** One API's recorded replies, and the objects in them. Of several recordings of one object, the first is kept. */
export class Library {
  readonly service: BotoService;
  readonly enums: ReadonlySet<string>;
  private readonly byOperation: Map<string, Recorded[]>;
  private readonly byShape = new Map<string, Tree[]>();
  private readonly claimed = new Set<string>();
  private readonly mentions = new Map<string, Set<string>>();

  constructor(
    readonly api: string,
    all: readonly Recorded[],
  ) {
    this.service = botoService(api);
    this.enums = new Set(Object.values(this.service.shapes).flatMap((shape) => shape.enum ?? []));
    const own = all.filter((reply) => this.isOwn(reply));
    this.byOperation = groupBy(own, ({ operation }) => operation);
    for (const reply of own) this.shelve(reply);
  }

  replies(operation: string): Recorded[] {
    return this.byOperation.get(operation) ?? [];
  }

  objects({ shape }: BotoMember): Tree[] {
    return this.byShape.get(shape) ?? [];
  }

  /** The recordings in which this id or name appears. */
  recordingsOf(id: string): ReadonlySet<string> {
    return this.mentions.get(tailOf(id)) ?? new Set();
  }

  members(member: BotoMember | undefined): [string, BotoMember][] {
    return Object.entries(shapeOf(this.service, member).members ?? {});
  }

  typeOf(member: BotoMember): string {
    return shapeOf(this.service, member).type;
  }

  listing(operation: string): Listing | undefined {
    const find = (holder: BotoMember | undefined, path: string[]): Listing | undefined => {
      const members = this.members(holder).filter(([name]) => !isBookkeeping.test(name));
      const lists = members.filter(([, member]) => this.typeOf(member) === "list");
      const [name, member] = lists[0] ?? members[0] ?? [];
      if (!name || !member) return undefined;
      const isListing = operation.startsWith("List") || Boolean(this.service.pagination?.[operation]);
      const item = shapeOf(this.service, member).member;
      if (item) return isListing || lists.length === members.length ? { path: [...path, name], item } : undefined;
      return isListing && path.length === 0 ? find(member, [name]) : undefined;
    };
    return find(this.service.operations[operation]?.output, []);
  }

  /** The ARN, id and name that are the object's own, judged by the names of its shape and its fields. */
  idsOf({ shape }: BotoMember, object: Tree): string[] {
    const fields = Object.entries(object).filter(([name]) => !/^(owner|account|requester)/i.test(name));
    // EC2's names are unique only within a VPC.
    const kinds = [/arn$/i, /(id|identifier)$/i, ...(this.api === "ec2" ? [] : [/name$/i])];
    const isOwn = (name: string, kind: RegExp): boolean =>
      kind.test(name) && shape.toLowerCase().includes(name.replace(kind, "").toLowerCase());
    return kinds
      .map((kind) => fields.filter(([name]) => isOwn(name, kind)).sort(([a], [b]) => b.length - a.length)[0]?.[1])
      .filter((id) => typeof id === "string");
  }

  /** Several APIs share a host's prefix and even operations' names, as the two of Elastic Load Balancing do. */
  private isOwn({ endpointPrefix, operation, status, data }: Recorded): boolean {
    const model = this.service.operations[operation];
    if (endpointPrefix !== this.service.metadata.endpointPrefix || !model) return false;
    return status >= 300 || this.members(model.output).some(([name]) => name in data) || Object.keys(data).length === 0;
  }

  private shelve({ recording, operation, status, data }: Recorded): void {
    if (status >= 300) return;
    for (const [, value] of leavesOf(data)) {
      this.mentions.set(tailOf(value), (this.mentions.get(tailOf(value)) ?? new Set<string>()).add(recording));
    }
    const listing = this.listing(operation);
    const output = this.service.operations[operation]?.output;
    if (listing) for (const item of itemsAt(data, listing.path)) this.add(listing.item, item);
    else if (output) {
      this.add(output, data);
      for (const [name, member] of this.members(output)) this.add(member, data[name]);
    }
  }

  private add(member: BotoMember, object: Value): void {
    if (!isTree(object)) return;
    // A reservation only wraps instances, which requests name one at a time.
    const { Instances: instances } = object;
    const isReservation = member.shape === "Reservation" && Array.isArray(instances);
    for (const one of isReservation ? instances.map((instance) => ({ ...object, Instances: [instance] })) : [object]) {
      const [instance] = itemsAt(one, ["Instances"]).filter(isTree);
      const ids = isReservation ? [String(instance?.InstanceId)] : this.idsOf(member, one);
      const claims = (ids.length > 0 ? ids : [JSON.stringify(one)]).map((id) => `${member.shape} ${id}`);
      if (claims.some((claim) => this.claimed.has(claim))) continue;
      for (const claim of claims) this.claimed.add(claim);
      this.byShape.set(member.shape, [...this.objects(member), one]);
    }
  }
}

export function itemsAt(data: Value, path: readonly string[]): Value[] {
  const found = path.reduce<Value>((value, name) => (isTree(value) ? value[name] : undefined), data);
  return Array.isArray(found) ? found : [];
}
