import { isUtf8 } from "node:buffer";
import { firstFree } from "../model/collections";
import type { Placed } from "../model/project";
import { is, type FileText } from "../model/value";
import { mapSites, type Position, type Site } from "../model/walk";
import { isUserData } from "./secrets";

const longLines = 3;
const blankOpener = "{{secret:";

/** Moves scripts and other text of many lines into files, which it adds to `files` by their path in the project. */
export function extractLongText(resource: Placed, files: Map<string, string>): Placed {
  const config = mapSites(resource.config, ({ value, at }) => {
    const file = at.inJson || at.keys.length > 0 ? undefined : fileFor(value, at);
    if (!file || !(file.base64 || isLong(file.content))) return value;
    const { content, ...form } = file;
    // A checkout may change line endings and drop a byte order mark, so text that has its own stays in the code.
    if (/[\r\0\uFEFF]/.test(content)) return value;
    const stem = `files/${resource.stack}/${resource.address}.${at.argument.split(".").at(-1)}`;
    const extension = extensionOf(content);
    const path = firstFree(stem, "-", (name) => !files.has(name + extension)) + extension;
    files.set(path, content);
    return { kind: "file", path, ...form };
  });
  return config === resource.config ? resource : { ...resource, config };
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
  if (!is(value, "redacted") || value.inline) return undefined;
  if (value.parts.some((part) => typeof part === "string" && part.includes(blankOpener))) return undefined;
  const content = value.parts
    .map((part) => (typeof part === "string" ? part : `${blankOpener}${part.name}}}`))
    .join("");
  return { content, base64: value.base64 === true, hasBlanks: true };
}

function isLong(text: string): boolean {
  return text.includes("\n") && text.split("\n").length > longLines;
}

function fromBase64(text: string): string | undefined {
  const bytes = Buffer.from(text, "base64");
  return text && bytes.toString("base64") === text && isUtf8(bytes) ? bytes.toString() : undefined;
}

function extensionOf(content: string): string {
  if (/^#!.*sh\b/.test(content)) return ".sh";
  if (content.startsWith("#cloud-config")) return ".yaml";
  if (content.startsWith("<?xml")) return ".xml";
  return /^\s*\{(?!\{)/.test(content) ? ".json" : ".txt";
}
