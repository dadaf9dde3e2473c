import type { Occasion, Rule } from "../../src/catalog/cloudformation";

/** A rule, or only its path. `null` forbids a match of names that mean different things. */
type ArgumentOverride = string | null | (Omit<Rule, "fields" | "document"> & { readonly camelCaseJson?: true });

export interface TargetOverride extends Partial<Occasion> {
  /** Keyed by dotted argument paths. What is not here is matched by its name. */
  readonly arguments?: Readonly<Record<string, ArgumentOverride>>;
  /** From `Ref`, or an attribute's name, to the provider's attribute, or to the code that reaches a nested one. */
  readonly attributes?: Readonly<Record<string, string | null>>;
}

export interface Override extends TargetOverride {
  /** Further Terraform resources. One without a suffix takes the main one's place, on its occasion. */
  readonly others?: readonly (TargetOverride & { readonly type: string })[];
  /** There is no main resource, only the others. */
  readonly onlyOthers?: true;
  readonly implied?: readonly string[];
}

/** Keyed by CloudFormation type, less its `AWS::`. */
export type Overrides = Readonly<Record<string, Override>>;

/** A name that the provider requires and that CloudFormation would make up. */
export function named(from: string, naming?: Rule["naming"]): Rule {
  return { from, as: "name", naming };
}

/** The same for a name that may hold no capitals. */
export function namedInLowerCase(from: string | undefined, maxLength: number): Rule {
  return { from, as: "name", naming: { maxLength }, form: "lowerCase" };
}

export function constant(otherwise: NonNullable<Rule["otherwise"]>): Rule {
  return { otherwise };
}

/** The value of one key in a list of attributes. */
export function attribute(list: string, key: string): string {
  return `${list}[Key=${key}].Value`;
}

/** A map whose entries are blocks of a name and a value. */
export function nameAndValue(block: string, map: string): TargetOverride["arguments"] {
  return { [block]: `${map}[*]`, [`${block}.name`]: "Key" };
}

/** The same overrides within a block. */
export function within(block: string, overrides: TargetOverride["arguments"] = {}): TargetOverride["arguments"] {
  return Object.fromEntries(Object.entries(overrides).map(([path, rule]) => [`${block}.${path}`, rule]));
}
