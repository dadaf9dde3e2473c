import type { Condition, Template } from "./listed/grammar";

/** What a data source can find an object by, and what it gives, where the object's `exposes` lack it. */
export type Traits = Readonly<Record<string, string | boolean | undefined>>;

/** A data source's arguments, by their names in the bindings. Each text is a template. */
export type Query = Readonly<Record<string, Template | Readonly<Record<string, Template>>>>;

/**
 * The data source that finds an object of this type. It has the type's own name. Give none that reads a secret into
 * the state, as those of functions, parameters and state machines do. Templates and conditions name the object's
 * `{importId}`, its exposed attributes and its traits.
 */
export interface LookupFact {
  /** The words that end the data source's name in the code, such as `zone`. */
  readonly kind: string;
  /** The first query whose templates all fill, and that finds no other object, is used. */
  readonly by: Query | readonly Query[];
  /** AWS lets several objects have the same name or tag. Such a type's queries name only its traits. */
  readonly mayRepeat?: true;
  /** The data source finds only the objects for which this holds. */
  readonly when?: Condition;
  /** The data source's attributes that equal the exposed attribute, or the trait, of the same name. */
  readonly gives: readonly string[];
  /**
   * People point this name at another object now and then. Outside documents and settings, only these types use the
   * data source, because they take the change in place. Any other might be replaced.
   */
  readonly onlyIn?: readonly string[];
}

/** How to tell that a text holds an object's bare name, which could also be a word that equals it by chance. */
export interface NameFact {
  /** The exposed attribute that is its name. */
  readonly attribute: string;
  /** Matches the end of a key that holds such a name, in snake_case and without a last `_name` or `_id`. */
  readonly key?: RegExp;
  /** Matches the end of the text before the name. */
  readonly prefix?: RegExp;
  /** Matches the start of the text after the name. */
  readonly suffix?: RegExp;
  /** No two regions have the same name. */
  readonly isGlobal?: true;
  /** Programs are configured with its name, so one of several words is recognised under any key. */
  readonly isSetting?: true;
}

/** An argument that equals one of these attributes of the object that its sibling `from` names. */
export interface DerivedFact {
  readonly from: string;
  readonly attributes: readonly string[];
  /** It is an IPv6 range inside the attribute's range, and not equal to it. */
  readonly isSubnet?: true;
}
