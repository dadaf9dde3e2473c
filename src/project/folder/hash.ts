import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";

/** Line endings are no edit: git changes them on checkout. */
export function hashText(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 32);
}

export function hashFile(path: string): string | undefined {
  return existsSync(path) ? hashText(new TextDecoder().decode(readFileSync(path))) : undefined;
}

/** A formatter changes the spaces, rules and escapes of a Markdown file, and none of its words. */
export function hashWords(text: string): string {
  return hashText(text.replace(/[^\p{L}\p{N}]+/gu, ""));
}
