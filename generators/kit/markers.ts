/** Wrappers that tell the engine how to treat a value in a draft. */

export class Waived {
  constructor(readonly reason: string) {}
}

export class Kept<Value> {
  constructor(readonly kept: Value) {}
}

export class Later {
  constructor(readonly value: unknown) {}
}

export class LiveEnum {
  constructor(readonly live: string) {}
}

export class JsonText {
  constructor(
    readonly text: string,
    readonly exact: boolean,
  ) {}
}

export class CodeArchive {
  constructor(
    readonly fileName: string,
    readonly url: string | undefined,
  ) {}
}

/** An argument that is never written, and why. */
export function waive(reason: string): Waived {
  return new Waived(reason);
}

/** Writes a value even if it is empty or looks like the default: `keep([])`, `keep(0)`, a block with no fields. */
export function keep<const Value>(value: Value | undefined): Kept<Value> | undefined {
  return value === undefined ? undefined : new Kept(value);
}

/**
 * Arguments that only a later provider has, to spread into a draft: `...later({ emitSystemFields })`. A project on an
 * earlier provider leaves them out. The compiler knows only the first provider's names, so a test checks these.
 */
export function later(fields: Readonly<Record<string, unknown>>): object {
  return Object.fromEntries(Object.entries(fields).map(([prop, value]) => [prop, new Later(value)]));
}

/** For an enum that AWS types more widely than the provider. A value that the provider rejects is left out and reported. */
export function checked(value: string | undefined): LiveEnum | undefined {
  return value === undefined ? undefined : new LiveEnum(value);
}

/** JSON that the provider compares by meaning, such as a policy. It is written as an object, with its ARNs linked. */
export function json(text: string | undefined): JsonText | undefined {
  return text ? new JsonText(text, false) : undefined;
}

/** JSON that the provider compares as text. It becomes an object only if that gives back the same characters. */
export function exactJson(text: string | undefined): JsonText | undefined {
  return text ? new JsonText(text, true) : undefined;
}

/** The path of a code package in the project. `--download-code` fetches it from `url`. */
export function codeArchive(fileName: string, url: string | undefined): CodeArchive {
  return new CodeArchive(fileName, url);
}
