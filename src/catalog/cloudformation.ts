import { readFileSync } from "node:fs";
import { packageFile } from "../files/package-file";
import type { Arguments, Scalar } from "../model/schema";
import type { ValueType } from "../model/value";

/** A rule applies only if the template sets the path `when` and does not set the path `unless`. */
export interface Proviso {
  readonly when?: string;
  readonly unless?: string;
}

/** A resource of this type, with a `Ref` or an `Fn::GetAtt` in this property. */
export type Referrer = readonly [type: string, property: string];

/** A value that is computed from a property. `src/cloudformation/template/derived.ts` describes each. */
export const derivations = [
  "seconds",
  "duration",
  "joined",
  "lastPart",
  "methodPath",
  "groupId",
  "zoneId",
  "unqualified",
  "qualifier",
  "proofName",
  "proofValue",
  "policy",
  "generatedSecret",
  "attachedSecret",
] as const;
export type Derivation = (typeof derivations)[number];

/** An attribute that no one getter gives. `src/cloudformation/template/attributes.ts` describes each. */
export const formulas = ["artifactId", "dnsEntries", "graphqlEndpointArn"] as const;
export type Formula = (typeof formulas)[number];

/**
 * How one argument gets its value. A path starts at the property that the enclosing block comes from, or with `/` at
 * the resource's properties. Its steps are a name, `[0]`, `[Key=text]` for the item that has this value, `[?Key=text]`
 * and `[?Key]` for all such items, and `[*]` for a map's entries as `Key` and `Value`. A name steps into each item of
 * a list, and `[@Name]` from a `Ref` to an attribute of that resource.
 * `[!Key=text]` gives all other items, `[=text]` the item that is this text, and `[.]` each item as `Value`, with
 * its position from 1 as `Key`.
 * `.` is the start itself, `A|B` is the first that is set, and `A+B` has the items
 * of both. `@Ref` is an attribute of the main resource, `@AWS::Region` a pseudo parameter, and `@LogicalId` the
 * resource's name in the template.
 */
export interface Rule extends Proviso {
  readonly from?: string;
  /** Text with paths in braces, for where the template does not set `from`. */
  readonly text?: string;
  /** Values, each with a path. The argument gets the first whose path the template sets. */
  readonly cases?: Readonly<Record<string, string>>;
  /** The value where the template gives none. On a block, `true` writes it even then. */
  readonly otherwise?: Scalar | readonly string[];
  /** A path that must not be set for `otherwise` to apply. */
  readonly otherwiseUnless?: string;
  /** The form in which AWS stores the value, whichever way it was written. */
  readonly form?: "lowerCase" | "networkAddress" | "keyArn";
  /** Where the value is a `Ref` to a resource that has this attribute, the provider wants the attribute. */
  readonly attribute?: string;
  /** A pattern that the provider demands and the catalog lacks. */
  readonly pattern?: string;
  /** Values that the provider spells another way. `null` leaves the argument out, and `*` stands for all others. */
  readonly values?: Readonly<Record<string, Scalar | null>>;
  /** `name`: CloudFormation makes one up if there is none. `json`: a document. `package`: inline code. */
  readonly as?: "name" | "json" | "package" | Derivation;
  /** The path of a map whose entries fill the `${...}` in the text or the document. */
  readonly substitutions?: string;
  /** What a made-up name must keep to, where a stack's name and a logical id could break it. `reserved` are prefixes. */
  readonly naming?: { readonly maxLength: number; readonly reserved?: readonly string[]; readonly separator?: "_" };
  /** Text with paths in braces, which must end a made-up name. */
  readonly ending?: string;
  /** For a map that the template writes as a list: the paths of an item's key and value. */
  readonly pair?: readonly [string, string];
  readonly fields?: Rules;
  /** For a string that holds JSON whose keys and types differ from the template's: the shape of that JSON. */
  readonly document?: Arguments;
}

export type Rules = Readonly<Record<string, Rule>>;

/** Arguments whose value AWS takes from elsewhere when the path `when` is set. */
export interface Inheritance {
  readonly when: string;
  /** The comment beside `ignoreChanges`. */
  readonly because: string;
  /** Ignored if the template leaves them out, because the provider would plan to clear AWS's value. */
  readonly ifAbsent?: readonly string[];
  /** Ignored if the template sets them, because AWS uses its own value. */
  readonly ifGiven?: readonly string[];
}

/** One kind of Terraform resource that a CloudFormation resource converts to, and when it does. */
export interface Occasion extends Proviso {
  readonly type: string;
  /** Follows the logical id in its name. The main resource has none. */
  readonly suffix?: string;
  /** The property that it comes from. If that is a list, each item gives one. */
  readonly from?: string;
  /** It can only be made once the earlier ones exist. */
  readonly afterOthers?: true;
  /** It is left out if a resource of this type refers to this one in this property. */
  readonly unlessNamedBy?: Referrer;
  /** What refers to the main resource waits for this one too, as it does in CloudFormation. */
  readonly isAwaited?: true;
  readonly inherits?: readonly Inheritance[];
  /** It is made in another account, by a provider that assumes a role. These are paths. */
  readonly assumes?: { readonly role: string; readonly region: string };
}

export interface Attribute {
  /** A getter, `[getter]` for a list of that one value, or a text with getters in braces. */
  readonly getter: string;
  readonly type: ValueType;
  /** What to take of the getter's value: a side of its last slash, or a list's items after the first. */
  readonly part?: "start" | "end" | "tail";
  /** What to compute from the getter's value and the rest of the resource. */
  readonly formula?: Formula;
  /** Terraform refuses to show it in an output that is not marked. */
  readonly isSensitive?: true;
}

export interface Target extends Occasion {
  readonly rules: Rules;
  /** `Ref` and the attributes of `Fn::GetAtt`, as the class's getters. */
  readonly attributes?: Readonly<Record<string, Attribute>>;
}

export interface Conversion {
  readonly targets: readonly Target[];
  /** Paths that need no argument, since Terraform derives or does the same without one. */
  readonly implied?: readonly string[];
  /** Paths that have no argument, each with AWS's default. Only that value needs none. */
  readonly defaults?: Readonly<Record<string, string>>;
  /** Paths that Terraform treats in another way, each with what differs. */
  readonly differences?: Readonly<Record<string, string>>;
  /** It is a setting of the resource that this property refers to, and has these of that resource's attributes. */
  readonly settingOf?: { readonly property: string; readonly attributes: Readonly<Record<string, string>> };
  /** The types that are settings of this one, each with the properties that it sees under `settingName`. */
  readonly settings?: readonly { readonly of: Referrer; readonly properties: readonly string[] }[];
  /** Attributes that list an attribute of each resource that refers to this one. */
  readonly gathers?: Readonly<Record<string, { readonly from: Referrer; readonly attribute: string }>>;
  /** Two resources that set this property alike would overwrite each other in Terraform. */
  readonly onePer?: string;
  /** Why the provider has no resource for it, when none of the targets applies. */
  readonly refusal?: string;
  /** Why it has no targets, although the provider has a counterpart. */
  readonly reason?: string;
}

/** These attributes of a resource are mapped as if they were among its properties. */
export const policyAttributes = ["CreationPolicy", "UpdatePolicy"];

/** The property under which a resource sees a setting of this type. */
export function settingName(type: string): string {
  return `${type.split("::").at(-1)}Setting`;
}

let table: ReadonlyMap<string, Conversion> | undefined;

/** How to convert a CloudFormation type, from the table that `npm run catalog:cloudformation` builds. */
export function conversionOf(type: string): Conversion | undefined {
  table ??= new Map(
    Object.entries(JSON.parse(readFileSync(packageFile("catalog", "cloudformation", "properties.json"), "utf8"))),
  );
  return table.get(type);
}

export function stepsOf(path: string): string[] {
  return path.match(/[\w-]+|\[[^\]]*\]/g) ?? [];
}
