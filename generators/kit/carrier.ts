/**
 * How the text in a carrier is read. A `setting` is one value, a `script` is commands or a configuration file, and an
 * `argument` is one item of a command. In `code` only quoted text counts, and in a `url` only a URL.
 */
export type Reading = "setting" | "script" | "argument" | "code" | "url";

/** A place where people put secrets, although nothing marks it as one. */
export interface Carrier {
  /** Tested against the argument's dotted path, followed by its map and JSON keys in snake_case. */
  readonly path: RegExp;
  /** The types that this applies to. By default it applies to every type. */
  readonly type?: RegExp;
  readonly reading: Reading;
  /** `--secrets all` hides every value here. */
  readonly all?: true;
}
