import { isUtf8 } from "node:buffer";
import { firstFree } from "../model/collections";
import { call, imported } from "../model/expression";
import type { Placed } from "../model/project";
import { typeOfListing } from "../model/resource";
import { block, is, type FileText, type Value } from "../model/value";
import { mapSites, type Position, type Site } from "../model/walk";
import { camelCase } from "../model/words";
import { isUserData } from "./secrets";

const longLines = 3;
const blankOpener = "{{secret:";
const referenceOpener = "{{ref:";

/**
 * Moves scripts and other text of many lines into files, which it adds to `files` by their path in the project. Link
 * the resource first, so that its files have references too.
 */
export function extractLongText(resource: Placed, files: Map<string, string>): Placed {
  const store = (content: string, at: Position): string => {
    const stem = `files/${resource.stack}/${resource.address}.${at.argument.split(".").at(-1)}`;
    const extension = extensionOf(content);
    const path = firstFree(stem, "-", (name) => !files.has(name + extension)) + extension;
    files.set(path, content);
    return path;
  };
  const extract = ({ value, at }: Site): Value => {
    const file = at.inJson || at.keys.length > 0 ? undefined : fileFor(value, at);
    if (!file || !(file.base64 || isLong(file.content)) || isChangedByCheckout(file.content)) return value;
    const { content, ...form } = file;
    return { kind: "file", path: store(content, at), ...form };
  };
  const config = mapSites(resource.config, extract, (value, at) => extractLinked(value, at, store));
  return config === resource.config ? resource : { ...resource, config };
}

/** Whether a file can hold a text that has references in it. */
export function fitsInFile(text: string, at: Position): boolean {
  const hasOpener = text.includes(blankOpener) || text.includes(referenceOpener);
  return !at.inJson && at.keys.length === 0 && !hasOpener && !isChangedByCheckout(text);
}

/** A checkout may change line endings and drop a byte order mark, so text that has its own stays in the code. */
function isChangedByCheckout(text: string): boolean {
  return /[\r\0\uFEFF]/.test(text);
}

/** In the file, each reference becomes a placeholder, which the code fills in. */
function extractLinked(value: Value, at: Position, store: (content: string, at: Position) => string): Value {
  const [encoder, script] = is(value, "expression") ? value.operands : [];
  const isEncoded = is(encoder, "expression") && encoder.name === "base64encode";
  const text = isEncoded ? script : value;
  if (!is(text, "template") && !is(text, "concatenation")) return value;
  const visible = text.parts.filter((part) => typeof part === "string").join(" ");
  if (!fitsInFile(visible, at) || !(isEncoded || isLong(visible))) return value;

  const named = new Map<string, [name: string, value: Value]>();
  const counts = new Map<string, number>();
  const placeholder = (part: Value): string => {
    if (typeof part === "string") return part;
    if (is(part, "secret")) return `${blankOpener}${part.name}}}`;
    const key = JSON.stringify(part);
    if (!named.has(key)) {
      const kind = is(part, "reference") ? `${typeOfListing(part.target).split("_").at(-1)} ${part.attribute}` : "host";
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      named.set(key, [camelCase(counts.get(kind) === 1 ? kind : `${kind} ${counts.get(kind)}`), part]);
    }
    return `${referenceOpener}${named.get(key)?.[0]}}}`;
  };
  const path = store(text.parts.map(placeholder).join(""), at);
  const hasBlanks = text.parts.some((part) => is(part, "secret"));
  const file: FileText = { kind: "file", path, base64: true, ...(hasBlanks && { hasBlanks }) };
  const filled = call(imported("/lib/references", "withReferences"), file, block(Object.fromEntries(named.values())));
  return isEncoded ? call(encoder, filled) : filled;
}

/** The content of a file for this value. Each hidden part becomes a placeholder with its entry's name. */
function fileFor(
  value: Site["value"],
  at: Position,
): (Omit<FileText, "kind" | "path"> & { content: string }) | undefined {
  if (typeof value === "string") {
    const decoded = isUserData(at) ? fromBase64(value) : undefined;
    return { content: decoded ?? value, base64: decoded !== undefined };
  }
  if (!is(value, "redacted")) return undefined;
  if (value.parts.some((part) => typeof part === "string" && part.includes(blankOpener))) return undefined;
  const content = value.parts
    .map((part) => (typeof part === "string" ? part : `${blankOpener}${part.name}}}`))
    .join("");
  return { content, base64: value.base64 === true, hasBlanks: true };
}

function isLong(text: string): boolean {
  return text.includes("\n") && text.split("\n").length > longLines;
}

export function fromBase64(text: string): string | undefined {
  const bytes = Buffer.from(text, "base64");
  return text && bytes.toString("base64") === text && isUtf8(bytes) ? bytes.toString() : undefined;
}

function extensionOf(content: string): string {
  if (/^#!.*sh\b/.test(content)) return ".sh";
  if (content.startsWith("#cloud-config")) return ".yaml";
  if (content.startsWith("<?xml")) return ".xml";
  return /^\s*\{(?!\{)/.test(content) ? ".json" : ".txt";
}
