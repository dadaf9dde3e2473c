import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { compareVersions } from "../../catalog/catalog";
import type { Folder } from "../folder/folder";
import type { Write } from "../folder/transaction";
import { ownFiles } from "./renamed-folder";

const lockFile = ".terraform.lock.hcl";
const synthesized = "cdktf.out/stacks";
const awsEntry = /^provider "[\w.-]+\/hashicorp\/aws" \{\n\s*version\s*= "([^"]+)"[^}]*\}\n*/gm;

/**
 * Takes an older AWS provider out of Terraform's lock files, since `init` refuses a lock that the code's version does
 * not match. The other providers stay locked.
 */
export function unlockProvider(folder: Folder, version: string): Write[] {
  const { directory } = folder;
  const stacks = existsSync(join(directory, synthesized)) ? readdirSync(join(directory, synthesized)) : [];
  const paths = [
    ...ownFiles(directory).filter((path) => path.endsWith(lockFile)),
    ...stacks.map((stack) => `${synthesized}/${stack}/${lockFile}`).filter((path) => existsSync(join(directory, path))),
  ];
  return paths.flatMap((path) => {
    const text = folder.textOf(path);
    const rest = text.replace(awsEntry, (entry, locked: string) => (compareVersions(locked, version) < 0 ? "" : entry));
    if (rest === text) return [];
    return /^provider /m.test(rest) ? { path, text: folder.inOwnForm(path, rest) } : { path };
  });
}
