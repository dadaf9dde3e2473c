import { fromCore, method } from "../../model/expression";
import { is, type Block, type Redacted, type Reference, type Secret, type Value } from "../../model/value";
import { mapSites, mapStrings, secretsIn, type Position } from "../../model/walk";
import { fitsInFile, fromBase64 } from "../long-text";
import { isUserData } from "../secrets/place";

/** A part of a text that another object's attribute gives. */
export interface Mention {
  readonly start: number;
  readonly end: number;
  readonly target: string;
  readonly value: Value;
  /** In a cycle, the mention of the highest rank stays literal. */
  readonly rank: number;
}

export type Choose = (text: string, at: Position) => readonly Mention[];

/** Tags stay text, and most texts are tags. */
export const unlinked = "tags";

/** Stands for a hidden part while a text is searched. */
const blank = "\0";

/** The config with references in its texts, which include user data and the visible parts of a partly hidden text. */
export function mapTexts(config: Block, choose: Choose): Block {
  const inText = (text: string, at: Position): Value => {
    const script = isUserData(at) ? fromBase64(text) : undefined;
    if (script === undefined) return withMentions(text, choose(text, at));
    const mentions = canEncode(script, at) ? choose(script, at) : [];
    return mentions.length > 0 ? encoded(withMentions(script, mentions)) : text;
  };
  if (secretsIn(config).length === 0) return mapStrings(config, inText, unlinked);
  return mapSites(config, ({ value, at }) => {
    if (typeof value === "string") return inText(value, at);
    return is(value, "redacted") ? inRedacted(value, at, choose) : value;
  });
}

function inRedacted(value: Redacted, at: Position, choose: Choose): Value {
  const visible = value.parts.filter((part) => typeof part === "string").join(" ");
  if (visible.includes(blank) || (value.base64 && !canEncode(visible, at))) return value;
  const text = value.parts.map((part) => (typeof part === "string" ? part : blank)).join("");
  // In JSON a secret stands as text, and one that ends in `$` or `%` would form a template's opener with what follows.
  if (text.includes(`${blank}{`) || text.includes(blank + blank)) return value;
  const mentions = choose(text, at).filter(({ start }) => text[start - 1] !== blank);
  if (mentions.length === 0) return value;
  const linked = withMentions(text, mentions, secretsIn(value));
  return value.base64 ? encoded(linked) : linked;
}

/** Only a file can hold such a script. Terraform normalises text, which would change the bytes that it encodes. */
function canEncode(script: string, at: Position): boolean {
  return fitsInFile(script, at) && script === script.normalize();
}

function encoded(script: Value): Value {
  return method(fromCore("Fn"), "base64encode", script);
}

/** The text with its mentions replaced, and with the secrets in its blanks. */
export function withMentions(text: string, mentions: readonly Mention[], secrets: readonly Secret[] = []): Value {
  if (mentions.length === 0) return text;
  const pieces = mentions.flatMap(({ start, value }, n): Value[] => [
    text.slice(mentions[n - 1]?.end ?? 0, start),
    ...(is(value, "template") ? value.parts : [value]),
  ]);
  let next = 0;
  const filled = (piece: Value): Value[] =>
    typeof piece === "string" && secrets.length > 0
      ? piece.split(blank).flatMap((part, n) => (n > 0 ? [secrets[next++] ?? null, part] : part))
      : [piece];
  const parts = [...pieces, text.slice(mentions.at(-1)?.end)].flatMap(filled).filter((part) => part !== "");
  if (parts.length === 1) return parts[0] ?? null;
  const isPlain = (part: Value): part is string | Reference => typeof part === "string" || is(part, "reference");
  return parts.every(isPlain) ? { kind: "template", parts } : { kind: "concatenation", parts };
}
