import type { Facts } from "../facts";
import type { Verdict } from "../verdict";
import type { Condition, Template } from "./grammar";

export type { Condition, Template };

/** An error's name, or its name and a pattern for its message. */
export type ErrorMatch = string | { readonly name: string; readonly message: RegExp };

/** An operation's input, whose strings are templates. */
export interface Input {
  /** This input is sent only in these regions. */
  readonly $regions?: readonly string[];
  readonly [member: string]: unknown;
}

export interface Read {
  /** botocore's name for the API, such as `cognito-idp`. */
  readonly api: string;
  readonly operation: string;
  /** The IAM action, where it is not named after the operation. */
  readonly action?: string;
  /** Errors that mean "nothing here", beyond those that mean so for every service. */
  readonly noneOn?: readonly ErrorMatch[];
}

/** How to find the objects of one type, as plain data. The provider reads each of them. */
export interface Row extends Read, Facts {
  readonly type: string;
  /** What `--resources` calls it. */
  readonly service: string;
  /** With a list, the operation is called once for each. */
  readonly input?: Input | readonly Input[];
  /** The dotted path to the objects, through any lists. `*` gives a map's entries. By default the reply is the object. */
  readonly items?: string | readonly string[];
  /** A second call for each item, whose reply is `{detail.…}`. */
  readonly detail?: Omit<Read, "api"> & { readonly api?: string; readonly input: Input };
  readonly id: Template;
  readonly name?: Template;
  /** For a child with no name of its own: text to add to the parent's name, so that it differs from its siblings. */
  readonly suffix?: Template;
  readonly vpcId?: Template;
  /** Attributes that others may link to, exactly as the provider stores them. */
  readonly exposes?: Readonly<Record<string, Template>>;
  /** Further facts by which a CloudFormation stack's resource is matched to the object, where the import id lacks them. */
  readonly traits?: Readonly<Record<string, Template>>;
  /** The field that holds the tags, as a map or as a list of keys and values. */
  readonly tags?: string;
  readonly scope?: "global";
  /** The only regions that have the type. A global type is listed in the first of them that is in the partition. */
  readonly regions?: readonly string[];
  /** The fields that templates take from an ancestor that is not a row. */
  readonly parentFields?: readonly string[];
  /** An item that fails this is no object at all, such as an empty policy or a domain that was never set. */
  readonly exists?: Condition;
  /** Splits one listing between types. An item goes to the first type that it matches, or else to the first of all. */
  readonly where?: Readonly<Record<string, Condition>>;
  /** The first rule that matches keeps the object from being imported. */
  readonly rules?: readonly { readonly when: Condition; readonly verdict: Verdict }[];
}

export interface Unlisted {
  readonly unlisted: Readonly<Record<string, string>>;
}

/** Importable types that are not discovered, each with a one-line reason. */
export function defineUnlisted(reasons: Readonly<Record<string, string>>): Unlisted {
  return { unlisted: reasons };
}
