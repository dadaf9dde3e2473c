import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { readFileSync } from "node:fs";

/** The text in a file's bytes: UTF-8, or UTF-16 with a byte order mark, as PowerShell saves it. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The text of a file that a user may have saved. */
export function fileText(path: string): string {
  return decodeText(readFileSync(path));
}
