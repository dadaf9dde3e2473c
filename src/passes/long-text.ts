import { isUtf8 } from "node:buffer";
import { firstFree } from "../model/order";
import type { Placed } from "../model/project";
import { mapStrings } from "../model/walk";
import { isUserData } from "./secrets";

const longLines = 3;

/** Moves scripts and other text of many lines into files, which it adds to `files` by their path in the project. */
export function extractLongText(resource: Placed, files: Map<string, string>): Placed {
  const config = mapStrings(resource.config, (text, at) => {
    if (at.inJson || at.keys.length > 0) return text;
    const decoded = isUserData(at) ? fromBase64(text) : undefined;
    const content = decoded ?? text;
    if (!decoded && !isLong(text)) return text;
    // A checkout may change line endings and drop a byte order mark, so text that has its own stays in the code.
    if (/[\r\0\uFEFF]/.test(content)) return text;
    const stem = `files/${resource.stack}/${resource.address}.${at.argument.split(".").at(-1)}`;
    const extension = extensionOf(content);
    const path = firstFree(stem, "-", (name) => !files.has(name + extension)) + extension;
    files.set(path, content);
    return { kind: "file", path, base64: decoded !== undefined };
  });
  return config === resource.config ? resource : { ...resource, config };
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
  return /^\s*\{/.test(content) ? ".json" : ".txt";
}
