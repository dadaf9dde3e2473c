import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Fn } from "cdktf";

const root = join(__dirname, "..");

/** A file of this project in base64, whatever line endings the checkout gave it. */
export function fileBase64(path: string): string {
  const text = new TextDecoder().decode(readFileSync(join(root, path)));
  return Buffer.from(text.replaceAll("\r\n", "\n")).toString("base64");
}

/** A file's text. It travels as base64 so that Terraform does not read it as a template. */
export function fileText(path: string): string {
  return Fn.base64decode(fileBase64(path));
}

/** Where Terraform finds a code package. Only creating the resource anew reads it. */
export function codePath(path: string): string {
  return join(root, path);
}
