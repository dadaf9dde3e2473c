import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { fileText } from "../../files/text";

/** Ignores line endings, since git changes them on checkout and that is not an edit. */
export function hashText(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 32);
}

export function hashFile(path: string): string | undefined {
  return existsSync(path) ? hashText(fileText(path)) : undefined;
}

/** Hashes only the words of a Markdown file, so that running a formatter on it does not count as an edit. */
export function hashWords(text: string): string {
  return hashText(text.replace(/[^\p{L}\p{N}]+/gu, ""));
}
