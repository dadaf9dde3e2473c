import { existsSync, lstatSync, readFileSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "../../tools/rig/provision";
import { terrainFolder } from "../../tools/rig/terrain";

/** Stands in for `npm install`, with the packages of the framework that the project's package.json names. */
export function linkModules(directory: string): void {
  if (!existsSync(directory)) return;
  const [manifest, modules] = [join(directory, "package.json"), join(directory, "node_modules")];
  const isTerrain = existsSync(manifest) && readFileSync(manifest, "utf8").includes('"cdktn"');
  const installed = join(isTerrain ? terrainFolder : repoRoot, "node_modules");
  const found = lstatSync(modules, { throwIfNoEntry: false });
  if (found && (!found.isSymbolicLink() || readlinkSync(modules) === installed)) return;
  rmSync(modules, { force: true });
  symlinkSync(installed, modules);
}
