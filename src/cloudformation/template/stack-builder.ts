import { lookups } from "../../../generators/cloudformation/lookups";
import { firstFree } from "../../model/collections";
import {
  helperModules,
  stackNameVariable,
  type Place,
  type Prop,
  type Remark,
  type Statement,
} from "../../model/converted";
import { coreModule, formula, imported, providerModule, type Guard } from "../../model/formula";
import { block, is, type Formula, type Imported, type Reference, type Value, type ValueType } from "../../model/value";
import { camelCase, isUsableVariable, slug } from "../../model/words";

/** The definition that is being converted, and the conditions that are known at this point of it. */
export interface Site {
  /** In snake_case: what to name helpers after. */
  readonly owner: string;
  readonly guards: readonly Guard[];
  readonly gaps: Remark[];
  /** The value is needed to synthesize the stack, so it may not be a token. */
  readonly isStatic?: boolean;
}

export function variable(name: string): Reference {
  return { kind: "reference", target: name };
}

/** A getter of a construct, which gives a token. */
export function getter(construct: Value, name: string, type: ValueType = "string"): Formula {
  return formula(type, { deferred: true })(["", `.${name}`], construct);
}

export function addGap({ gaps }: Pick<Site, "gaps">, at: Place, reason: string): void {
  if (!gaps.some((gap) => gap.path === at.path)) gaps.push({ ...at, reason });
}

/** Collects a stack's props and statements, and gives each a name of its own. */
export class StackBuilder {
  readonly props: Prop[] = [];
  readonly statements: Statement[] = [];
  readonly notes: Remark[] = [];
  readonly secrets = new Map<string, string>();
  readonly substitutions: [name: string, value: Value][] = [];
  readonly files = new Map<string, string>();
  /** The variables of what holds a secret, or a value that Terraform treats as one. */
  readonly sensitive = new Set<string>();
  readonly resourceVariables = new Set<string>();
  private readonly taken = new Set([...Object.keys(helperModules), stackNameVariable, "item"]);
  private readonly shared = new Map<string, Reference>();
  private readonly madeUpNames = new Set<string>();

  /** With `isTrial`, parameters stand as their values. Its code is thrown away, and only what it finds is kept. */
  constructor(readonly isTrial: boolean) {}

  /** The part of a made-up name that follows the stack's name. Two logical ids may have the same words. */
  claimName(wanted: string): string {
    const name = firstFree(wanted, "-", (one) => !this.madeUpNames.has(one));
    this.madeUpNames.add(name);
    return name;
  }

  /** The getter's name, if the value is just an attribute of one of the stack's resources. */
  attributeIn(value: Value): string | undefined {
    if (!is(value, "formula") || !is(value.operands[0], "reference")) return undefined;
    return this.resourceVariables.has(value.operands[0].target) ? value.code[1]?.slice(1) : undefined;
  }

  /** A free name in Terraform's spelling and in TypeScript's. `kind` is added if the wanted one will not do. */
  claim(wanted: string, kind: string): { address: string; name: string } {
    const isFree = (address: string): boolean =>
      isUsableVariable(camelCase(address)) && !this.taken.has(camelCase(address));
    const plain = slug(wanted, 64);
    const withKind = slug(/^[a-z]/.test(plain) ? `${plain} ${kind}` : `${kind} ${plain}`, 80);
    const address = isFree(plain) ? plain : firstFree(withKind, "_", isFree);
    this.taken.add(camelCase(address));
    return { address, name: camelCase(address) };
  }

  /** Declares a construct, unless the same one exists whenever the guards hold. It is written only if it is used. */
  construct(wanted: string, className: Imported, argument: Value, guards: readonly Guard[]): Reference {
    const keyUnder = (count: number): string => JSON.stringify([className.name, argument, guards.slice(0, count)]);
    const known = [0, ...guards.map((_, n) => n + 1)].map((count) => this.shared.get(keyUnder(count))).find(Boolean);
    if (known) return known;
    const { address, name } = this.claim(wanted, "value");
    this.statements.push({ kind: "construct", variable: name, id: address, className, argument, guards, gaps: [] });
    this.shared.set(keyUnder(guards.length), variable(name));
    return variable(name);
  }

  lookUp(
    kind: keyof typeof lookups,
    wanted: string,
    fields: Record<string, Value>,
    guards: readonly Guard[] = [],
  ): Reference {
    const { module, className } = lookups[kind];
    return this.construct(wanted, imported(providerModule + module, className), block(fields), guards);
  }

  /** Text as an argument of a Terraform function. CDKTF does not escape what it passes to one, but a local is safe. */
  functionArgument(text: Value, site: Site, purpose: string): Value {
    const isPlain = typeof text === "string" ? /^[\w ,.:;/|=@+-]*$/.test(text) : is(text, "formula") && text.deferred;
    if (isPlain) return text;
    return getter(
      this.construct(`${site.owner} ${purpose}`, imported(coreModule, "TerraformLocal"), text, site.guards),
      "asString",
    );
  }

  /** Stands in for a value that cannot be converted, so that the code compiles and a plan asks for the value. */
  placeholder(site: Site, at: Place, wanted: string, reason: string): Formula {
    const config = block({ description: `Stands for ${wanted}, which was not converted` });
    const input = this.construct(wanted, imported(coreModule, "TerraformVariable"), config, []);
    addGap(site, at, `${reason}; the input variable ${slug(input.target, 80)} stands in`);
    return getter(input, "stringValue");
  }
}
