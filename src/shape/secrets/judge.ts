import { isUtf8 } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { jsonDocument } from "../../model/json-document";
import { argumentAt } from "../../model/schema";
import type { Settings } from "../../model/selection";
import { block, is } from "../../model/value";
import { sitesOf, type Position } from "../../model/walk";
import { isHarmless, isPointer, nothingKnown, type Known } from "./harmless";
import { nameLooksSecret, nameSaysSecret } from "./names";
import { carrierAt, givenName, isPlaceholder, isSensitive, isTag, isUserData, pairName, type Subject } from "./place";
import { codeSpans, scriptSpans, wordSpans } from "./script";
import { looksRandom, shapeSpans } from "./shapes";
import { joined, shifted, whole, type Span } from "./span";
import { isUrl, querySpans, urlSpans } from "./url";

export interface HiddenPart extends Pick<Span, "why" | "label"> {
  readonly hidden: string;
}

export type Part = string | HiddenPart;

export interface Judgement {
  /** Joined, they give the text. A text with nothing to hide is one string, and one that is all secret is one hidden part. */
  readonly parts: readonly Part[];
  /** The parts are those of the decoded text, so their join must be encoded again. */
  readonly base64?: true;
}

export interface Rules {
  readonly mode?: Settings["secrets"];
  readonly known?: Known;
  /** Finds more to hide, such as values that are hidden elsewhere. */
  readonly alsoHide?: (text: string) => Span[];
  /** Lets a value stay although these rules do not show it harmless. */
  readonly isAccepted?: (value: string) => boolean;
}

/** Splits one string of a config into what may stay in the code and what is to be hidden. */
export function judge(subject: Subject, text: string, at: Position, rules: Rules = {}): Judgement {
  if (text === "" || argumentAt(subject, at.argument)?.enum || isPlaceholder(subject, at)) return { parts: [text] };
  const carrier = carrierAt(subject, at);
  if (isSensitive(subject, at)) return { parts: [{ hidden: text, why: "secret" }] };
  if (rules.mode === "all" && carrier?.all) return { parts: [{ hidden: text, why: "unproven" }] };

  const packed = carrier?.reading === "script" ? unpack(text) : undefined;
  const content = packed?.text ?? text;
  const found = spansAt(subject, content, at, rules.known ?? nothingKnown);
  if (found.length === 0 && !rules.alsoHide) return { parts: [text] };
  const own = found.filter(
    ({ start, end, why }) => end > start && (why === "secret" || !rules.isAccepted?.(content.slice(start, end))),
  );
  const spans = joined(content, [...own, ...(rules.alsoHide?.(content) ?? [])]);
  if (spans.length === 0) return { parts: [text] };
  const parts = partsOf(content, spans);
  if (parts.length > 1 && packed?.isExact !== false) return packed ? { parts, base64: true } : { parts };
  return { parts: [{ hidden: text, why: spans.some(({ why }) => why === "secret") ? "secret" : "unproven" }] };
}

export function partsOf(text: string, spans: readonly Span[]): Part[] {
  const parts = spans.flatMap(({ start, end, why, label }, n): Part[] => [
    text.slice(spans[n - 1]?.end ?? 0, start),
    { hidden: text.slice(start, end), why, label },
  ]);
  return [...parts, text.slice(spans.at(-1)?.end ?? 0)].filter((part) => part !== "");
}

/** A script as its machine would read it, if it is encoded. `isExact` tells that encoding it again gives the same text. */
export function unpack(encoded: string): { text: string; isExact: boolean } | undefined {
  if (!/^[A-Za-z\d+/\r\n]{8,}={0,2}\s{0,2}$/.test(encoded)) return undefined;
  const bytes = Buffer.from(encoded, "base64");
  if (isUtf8(bytes)) return { text: bytes.toString(), isExact: bytes.toString("base64") === encoded };
  try {
    return { text: gunzipSync(bytes, { maxOutputLength: 2 ** 24 }).toString(), isExact: false };
  } catch {
    return undefined;
  }
}

function spansAt(subject: Subject, text: string, at: Position, known: Known): Span[] {
  const reading = carrierAt(subject, at)?.reading;
  const name = givenName(at);
  const isStrict = reading !== undefined && reading !== "url";
  if (name !== undefined && isSecretByName(name, text, at, isStrict, known)) return whole(text, "secret");

  const shapes = shapeSpans(text, isStrict);
  const inJson = reading === "code" || isUserData(at) ? undefined : jsonSpans(subject, text, at, known);
  if (inJson) return [...inJson, ...shapeSpans(text, false)];
  switch (reading) {
    case "setting":
      return [...shapes, ...settingSpans(text, known, name)];
    case "script":
      return [...shapes, ...scriptSpans(text, known)];
    case "argument":
      return [...shapes, ...argumentSpans(text, at, known)];
    case "code":
      return [...shapes, ...codeSpans(text, known)];
    default:
      if (reading === "url" && isUrl(text) && !text.startsWith("s3:")) return [...shapes, ...urlSpans(text, { known })];
      if (reading === "url" && /^(\/\S*\?)?[\w-]+=\S*$/.test(text)) return [...shapes, ...querySpans(text, known)];
      return name !== undefined && isNamedByUser(at) && !isTag(at) && looksRandom(text) && !known.values.has(text)
        ? whole(text, "unproven")
        : shapes;
  }
}

function isSecretByName(name: string, text: string, at: Position, inCarrier: boolean, known: Known): boolean {
  // A password may look like a shell's variable, and only a document's strings are filled in that way.
  if ((isPointer(text) && (at.inJson || !/^[$%{<][A-Za-z]\w*[%}>]?$/.test(text))) || name.endsWith(".$")) return false;
  // In a document, `Key` is more often that of an object or a tag.
  if (inCarrier && !(at.inJson && pairName(at) === undefined)) return nameLooksSecret(name);
  return nameSaysSecret(name) && (inCarrier || (isNamedByUser(at) && !known.values.has(text)));
}

/** An entry of a map, a key of a document that is no policy, or a name and value pair. */
function isNamedByUser(at: Position): boolean {
  if (pairName(at) !== undefined) return true;
  return !at.inJson || (!at.keys.includes("Statement") && !["name", "valueFrom"].includes(at.keys.at(-1) ?? ""));
}

function settingSpans(text: string, known: Known, name?: string): Span[] {
  if (isUrl(text)) return urlSpans(text, { known });
  if (isHarmless(text, { known, name })) return [];
  if (name?.endsWith(".$")) return codeSpans(text, known);
  const quoted = /^'([^']+)'$/.exec(text)?.[1];
  if (quoted) return shifted(settingSpans(quoted, known, name), 1);
  // Options for a program, a connection string or a whole file.
  const hasStructure = /^--?[A-Za-z]\S* +\S|^(-D|--)[\w.-]+=|^[A-Za-z ]{2,30}=[^;]*;[A-Za-z ]{2,30}=|\n./.test(text);
  return hasStructure ? scriptSpans(text, known) : whole(text, "unproven");
}

/** How many earlier arguments can tell what one means. */
const lookBehind = 8;

function argumentSpans(text: string, { list }: Position, known: Known): Span[] {
  if (!list) return scriptSpans(text, known);
  const earlier = list.items
    .slice(Math.max(0, list.index - lookBehind), list.index)
    .map((item) => (typeof item === "string" ? item : "_"));
  const flag = /^--?[\w.-]+$/.exec(earlier.at(-1) ?? "")?.[0];
  if (flag && nameLooksSecret(flag) && !text.startsWith("--") && !isPointer(text)) return whole(text, "secret");
  if (/\s/.test(text)) return scriptSpans(text, known);
  const before = `${earlier.join(" ")} `;
  const inContext = shifted(shapeSpans(before + text, true), -before.length).filter(({ start }) => start >= 0);
  const isProgram = list.index === 0 && /^[./]/.test(text) && /^[a-z./_-]+$/.test(text);
  return [...inContext, ...(isProgram ? [] : wordSpans(text, { known, name: flag, inScript: true }, false))];
}

/** A string, with its colon if it is a key, or a number. */
const jsonScalars = /"((?:[^"\\]|\\.)*)"(\s*:)?|-?\d[\d.eE+-]*/g;

/** Judges JSON that is kept as text by the rules for a document. */
function jsonSpans(subject: Subject, text: string, at: Position, known: Known): Span[] | undefined {
  const document = /^\s*[{[]/.test(text) ? jsonDocument(text, false) : undefined;
  if (!is(document, "json")) return undefined;
  // A copy in which each value is its own offset tells where the document's values stand in the text.
  const lengths = new Map<number, number>();
  const offsets = text.replace(
    jsonScalars,
    (token: string, inner: string | undefined, colon: string | undefined, offset: number) => {
      if (colon) return token;
      const start = inner === undefined ? offset : offset + 1;
      lengths.set(start, (inner ?? token).length);
      return String(start);
    },
  );
  const starts = sitesOf(block({ text: jsonDocument(offsets, false) }));
  return sitesOf(block({ text: document })).flatMap(({ value, at: inner }, n) => {
    const start = Number(starts[n]?.value);
    const raw = text.slice(start, start + (lengths.get(start) ?? 0));
    const position = { ...inner, argument: at.argument, keys: [...at.keys, ...inner.keys] };
    const spans = spansAt(subject, String(value), position, known);
    const [first] = spans;
    // Escapes move the offsets, so a string that has any is hidden whole.
    return shifted(first && raw !== String(value) ? whole(raw, first.why) : spans, start, givenName(position));
  });
}
