import { lookups } from "../../../generators/cloudformation/lookups";
import { helperModules } from "../../code/lib/template-helpers";
import type { Guard } from "../../model/choice";
import { firstFree } from "../../model/collections";
import { fromCore, fromProvider, property, typed, variable } from "../../model/expression";
import {
  block,
  is,
  type Expression,
  type Imported,
  type Value,
  type ValueType,
  type Variable,
} from "../../model/value";
import { slug } from "../../model/words";
import { Namer } from "../../shape/name";
import {
  stackNameVariable,
  type NestedOutput,
  type Place,
  type Prop,
  type Remark,
  type RemarkCode,
  type Declaration,
} from "./conversion";

/** The definition that is being converted, and the conditions that are known at this point of it. */
export interface Site {
  /** In snake_case: what to name helpers after. */
  readonly owner: string;
  readonly guards: readonly Guard[];
  readonly gaps: Remark[];
  /** The value is needed to synthesize the stack, so it may not be a token. */
  readonly isStatic?: boolean;
}

/** A getter of a construct, which gives a token. */
export function getter(construct: Value, name: string, type: ValueType = "string"): Expression {
  return typed(type, property(construct, name), { deferred: true });
}

export function isLookupClass({ name }: Imported): boolean {
  return Object.values(lookups).some(({ className }) => className === name);
}

export function addGap({ gaps }: Pick<Site, "gaps">, at: Place, code: RemarkCode, reason: string): void {
  if (!gaps.some((gap) => gap.path === at.path)) gaps.push({ ...at, code, reason });
}

/** Collects a stack's props and declarations, and gives each a name of its own. */
export class StackBuilder {
  readonly props: Prop[] = [];
  readonly declarations: Declaration[] = [];
  readonly notes: Remark[] = [];
  readonly outputs: NestedOutput[] = [];
  readonly substitutions: [name: string, value: Value][] = [];
  /** The variables of what holds a secret, or a value that Terraform treats as one. */
  readonly sensitive = new Set<string>();
  /** The logical id that each resource comes from, by its variable. */
  readonly resourceVariables = new Map<string, string>();
  readonly names = new Namer(new Set([...Object.keys(helperModules), stackNameVariable, "item"]));
  private readonly shared = new Map<string, Variable>();
  private readonly madeUpNames = new Set<string>();

  /** A trial replaces each parameter with its value, to check the values. We keep its gaps and discard its code. */
  constructor(
    readonly isTrial: boolean,
    /** A stack shares these two with those that it nests. */
    readonly secrets: Map<string, string>,
    readonly files: Map<string, string>,
  ) {}

  /** The part of a made-up name that follows the stack's name. Two logical ids may have the same words. */
  claimName(wanted: string): string {
    const name = firstFree(wanted, "-", (one) => !this.madeUpNames.has(one));
    this.madeUpNames.add(name);
    return name;
  }

  /** The getter's name, if the value is just an attribute of one of the stack's resources. */
  attributeIn(value: Value): string | undefined {
    if (!is(value, "expression") || !is(value.operands[0], "variable")) return undefined;
    return this.resourceVariables.has(value.operands[0].name) ? value.name : undefined;
  }

  /** Declares a construct, or reuses an equal one that is in scope under these guards. */
  construct(wanted: string, className: Imported, argument: Value, guards: readonly Guard[]): Variable {
    // Two secrets with the same options must not share a password.
    const owner = className.name === lookups.password.className && wanted;
    const keyUnder = (count: number): string =>
      JSON.stringify([className.name, argument, guards.slice(0, count), owner]);
    const known = [0, ...guards.map((_, n) => n + 1)].map((count) => this.shared.get(keyUnder(count))).find(Boolean);
    if (known) return known;
    const { address, variable: name } = this.names.claim(wanted, "value", "");
    this.declarations.push({ kind: "construct", variable: name, id: address, className, argument, guards, gaps: [] });
    this.shared.set(keyUnder(guards.length), variable(name));
    return variable(name);
  }

  lookUp(
    kind: keyof typeof lookups,
    wanted: string,
    fields: Record<string, Value>,
    guards: readonly Guard[] = [],
  ): Variable {
    const { module, className } = lookups[kind];
    return this.construct(wanted, fromProvider(module, className), block(fields), guards);
  }

  /** CDKTF does not escape the arguments of a Terraform function, so text with special characters goes in a local. */
  functionArgument(text: Value, site: Site, purpose: string): Value {
    const isPlain =
      typeof text === "string" ? /^[\w ,.:;/|=@+-]*$/.test(text) : is(text, "expression") && text.deferred;
    if (isPlain) return text;
    return getter(
      this.construct(`${site.owner} ${purpose}`, fromCore("TerraformLocal"), text, site.guards),
      "asString",
    );
  }

  /** Stands in for a value that cannot be converted, so that the code compiles and a plan asks for the value. */
  placeholder(site: Site, at: Place, wanted: string, code: RemarkCode, reason: string): Expression {
    const config = block({ description: `Stands for ${wanted}, which was not converted` });
    const input = this.construct(wanted, fromCore("TerraformVariable"), config, []);
    addGap(site, at, code, `${reason}; the input variable ${slug(input.name, 80)} stands in`);
    return getter(input, "stringValue");
  }
}
