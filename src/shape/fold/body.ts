import type { Arguments } from "../../model/schema";
import type { Type } from "../../model/statement";
import type { Block, Imported, Value } from "../../model/value";
import { referencesIn } from "./references";

interface Filed {
  /** The `target` of the references to it. */
  readonly key: string;
  /** The name that its variable should have. */
  readonly variable: string;
  readonly topic: string;
  /** The key of the VPC that it is in. */
  readonly vpc?: string | undefined;
}

/** A statement that creates one resource or data source. */
export interface Creation extends Filed {
  readonly kind: "creation";
  readonly type: string;
  readonly className: Imported;
  /** A data source has none. */
  readonly schema?: Arguments;
  /** The key of the resource that it belongs to. */
  readonly parent?: string | undefined;
  /** The words by which its twins and siblings are found: its address, without what names the twin. */
  readonly words: string;
  readonly id: Value;
  readonly config: Block;
  /** The calls that follow it, in which `itself` stands for it. */
  readonly following: readonly Value[];
}

/** A prop of a construct or a column of a table. */
export interface Parameter {
  /** The `target` of the references to it. */
  readonly key: string;
  readonly name: string;
  readonly type: Type;
  readonly isOptional: boolean;
  /** One for each twin or row. */
  readonly values: readonly (Value | undefined)[];
}

/** Siblings, as a table and a loop over it. */
export interface Loop extends Filed {
  readonly kind: "loop";
  readonly template: Creation;
  /** What the rows are called in the table, and in the loop's result. */
  readonly rowKey: Parameter;
  readonly rowKeys: readonly string[];
  readonly columns: readonly Parameter[];
}

/** What twins share. */
export interface Shared {
  /** What the keys in its body start with. */
  readonly key: string;
  readonly className: string;
  /** The twins' names, which are also the ids of their constructs. */
  readonly name: Parameter;
  readonly props: readonly Parameter[];
  readonly body: Body;
}

/** One twin, as an instance of the construct that it shares with the others. */
export interface Instance extends Filed {
  readonly kind: "instance";
  readonly shared: Shared;
  readonly id: string;
  readonly props: Block;
}

export type Part = Creation | Loop | Instance;

/** Where a creation went when it was folded: to a row of a loop, or to a part of a construct's body. */
export interface Holder {
  readonly part: Loop | Instance;
  readonly inner: string;
}

export function valuesOf(part: Part): Value[] {
  if (part.kind === "instance") return [part.props];
  if (part.kind === "creation") return [part.id, part.config, ...part.following];
  return [
    ...valuesOf(part.template),
    ...part.columns.flatMap(({ values }) => values.filter((one) => one !== undefined)),
  ];
}

export function inOrderOfUse(parameters: readonly Parameter[], creations: readonly Creation[]): Parameter[] {
  const byKey = new Map(parameters.map((one) => [one.key, one]));
  return [...new Set(referencesIn(creations.flatMap(valuesOf)).flatMap(({ target }) => byKey.get(target) ?? []))];
}

/** The statements that create something, with each loop's one. */
export function creationsIn(parts: readonly Part[]): Creation[] {
  return parts.flatMap((part) => (part.kind === "loop" ? part.template : part.kind === "creation" ? part : []));
}

/** The parts of a stack or of a construct. References keep their targets when these are folded into another part. */
export class Body {
  private readonly byKey = new Map<string, Part>();
  private readonly holders = new Map<string, Holder>();
  private readonly targets = new Map<Part, string[]>();

  /** `parameters` are those of the construct, by key. */
  constructor(
    creations: readonly Creation[],
    readonly parameters: ReadonlyMap<string, Parameter> = new Map(),
  ) {
    for (const creation of creations) this.byKey.set(creation.key, creation);
  }

  /** In reading order. A loop or an instance stands where its first member did. */
  get parts(): Part[] {
    return [...new Set(this.byKey.values())];
  }

  get creations(): Creation[] {
    return [...this.byKey.values()].filter((part) => part.kind === "creation");
  }

  partOf(key: string | undefined): Part | undefined {
    return key === undefined ? undefined : this.byKey.get(key);
  }

  holderOf(key: string): Holder | undefined {
    return this.holders.get(key);
  }

  /** Puts a loop or an instance in place of its members. `inner` maps their keys to those inside it. */
  fold(part: Loop | Instance, inner: ReadonlyMap<string, string>): void {
    for (const [key, within] of inner) {
      this.byKey.set(key, part);
      this.holders.set(key, { part, inner: within });
    }
    this.byKey.set(part.key, part);
  }

  /** The other parts that this one refers to. */
  needs(part: Part): Part[] {
    const targets = this.targets.get(part) ?? referencesIn(valuesOf(part)).map(({ target }) => target);
    this.targets.set(part, targets);
    return [...new Set(targets.flatMap((target) => this.byKey.get(target) ?? []))];
  }

  /** Makes a test of whether a part is one of `members` or needs one, however indirectly. */
  reaches(members: ReadonlySet<Part>): (part: Part) => boolean {
    const known = new Map<Part, boolean>();
    const reaches = (part: Part): boolean => {
      const answer = known.get(part) ?? (members.has(part) || this.needs(part).some(reaches));
      known.set(part, answer);
      return answer;
    };
    return reaches;
  }
}
