import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { defaultCatalog } from "../../src/catalog/catalog";
import { buildTools, frameworkOf } from "../../src/code/packages";
import { rigFolder } from "./provision";

const run = promisify(execFile);

export const terrainFolder = join(rigFolder, "terrain");
export const terrainNodeBin = join(terrainFolder, "node", "bin");

/** Installs Node 22 and the packages that a project for CDK Terrain names, unless they are there. */
export async function provisionTerrain(): Promise<void> {
  const manifest = JSON.stringify({
    dependencies: { ...frameworkOf({ target: "cdktn" }, defaultCatalog).dependencies, ...buildTools },
  });
  const installed = join(terrainFolder, "installed.json");
  if (existsSync(installed) && readFileSync(installed, "utf8") === manifest) return;
  mkdirSync(terrainFolder, { recursive: true });
  writeFileSync(join(terrainFolder, "package.json"), manifest);
  const node = [
    "create",
    "-y",
    "-p",
    join(terrainFolder, "node"),
    "-c",
    "conda-forge",
    "--override-channels",
    "nodejs=22",
  ];
  await Promise.all([run("micromamba", node), run("npm", ["install", "--ignore-scripts"], { cwd: terrainFolder })]);
  writeFileSync(installed, manifest);
}
