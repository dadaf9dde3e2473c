import { carriers, plainWhen, settingMaps, unmarkedSecrets, type Carrier } from "../../../generators/secrets/carriers";
import { memoized } from "../../model/memo";
import type { Resource } from "../../model/resource";
import { argumentAt, type Typed } from "../../model/schema";
import { member } from "../../model/value";
import type { Position } from "../../model/walk";
import { snakeWords } from "./names";

/** What the rules need to know of the resource in which a string stands. */
export type Subject = Pick<Resource, "type" | "catalog" | "ignore" | "readable">;

const carriersIn = memoized((type: string) =>
  memoized(
    (path: string): Carrier | null =>
      carriers.find((one) => one.path.test(path) && (one.type?.test(type) ?? true)) ?? null,
  ),
);

/** The rule that makes this position a carrier, if one does. */
export function carrierAt(subject: Typed, at: Position): Carrier | undefined {
  if (isTag(at)) return undefined;
  const argument = argumentAt(subject, at.argument);
  if (argument?.enum) return undefined;
  const isMap = argument?.collection === "map";
  // The keys of a map are the user's, so even one that is called `name` holds a value.
  const below = isMap ? ["entry"] : at.keys.map(snakeWords);
  const rule = carriersIn(subject.type)(below.length > 0 ? [at.argument, ...below].join(".") : at.argument);
  const holdsSettings = isMap && settingMaps.test(at.argument.split(".").at(-1) ?? "");
  return rule ?? (holdsSettings ? { path: settingMaps, reading: "setting" } : undefined);
}

export function isUserData({ argument }: Position): boolean {
  return argument.includes("user_data") && /(^|\.)user_data(_base64)?$/.test(argument);
}

const holdsTags = memoized((argument: string): boolean => /(^|[._])(tags(_all)?|tag\.value)$/.test(argument));

export function isTag({ argument }: Position): boolean {
  return holdsTags(argument);
}

const isUnmarkedSecret = memoized((argument: string): boolean => unmarkedSecrets.test(argument));

/** Whether the argument holds nothing but secrets. */
export function isSensitive(subject: Subject, at: Position): boolean {
  const { type, readable } = subject;
  const plain = plainWhen[type];
  if (plain?.argument === at.argument && plain.values.some((one) => one === member(at.holder, plain.sibling)))
    return false;
  if (readable?.includes(at.argument)) return false;
  return argumentAt(subject, at.argument)?.sensitive === true || isUnmarkedSecret(at.argument);
}

/** An ignored secret is a placeholder, since AWS never returns the real one. */
export function isPlaceholder(subject: Subject, { argument }: Position): boolean {
  return (
    argumentAt(subject, argument)?.sensitive === true &&
    Object.keys(subject.ignore ?? {}).some((path) => path.replace(/\[\d+\]/g, "") === argument)
  );
}

/** The name beside this value, as in `{ name: "API_KEY", value: "..." }`. */
export function pairName({ argument, keys, holder }: Position): string | undefined {
  if (!/(^|[._])values?$/i.test(keys.at(-1) ?? argument)) return undefined;
  const name = ["name", "Name", "header_name", "http_header_name", "header", "key", "Key", "parameter_name"]
    .map((key) => member(holder, key))
    .find((one) => one !== undefined);
  return typeof name === "string" ? name : undefined;
}

/** What the user called the value: the name beside it, or its key. */
export function givenName(at: Position): string | undefined {
  return pairName(at) ?? at.keys.at(-1);
}
