import assert from "node:assert";
import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { groupBy } from "../../generators/kit/aws";
import type { Placed } from "../../src/model/project";
import { manifestFile, readManifest } from "../../src/workspace/manifest";
import { bundle } from "../build";
import { repoRoot } from "../rig/provision";
import { measure, newFolder, type Run } from "./measure";
import type { SyntheticAccount } from "./server";

export type Cli = (args: string[], account?: SyntheticAccount) => Promise<Run>;

function cliIn(root: string): Cli {
  return (args, account) => measure([process.execPath, join(root, "bin/cdktf-reimport.js"), ...args], { account });
}

/** The CLI as it ships. */
export const cli = cliIn(repoRoot);

let unpacedRoot: Promise<string> | undefined;

/** The same without its rate limits, to show what the time goes on when they do not set it. */
export const unpacedCli: Cli = async (args, account) => cliIn(await (unpacedRoot ??= buildUnpaced()))(args, account);

async function buildUnpaced(): Promise<string> {
  const root = newFolder();
  for (const name of ["bin", "catalog", "package.json"])
    cpSync(join(repoRoot, name), join(root, name), { recursive: true });
  const unpaced: Plugin = {
    name: "unpaced",
    setup: ({ onResolve }) =>
      onResolve({ filter: /generators\/services$/ }, ({ importer }) =>
        importer.endsWith("live-transport.ts") ? { path: join(__dirname, "unpaced-limits.ts") } : undefined,
      ),
  };
  await bundle(join(root, "dist"), [unpaced]);
  return root;
}

/** A project's resources, once it is shown to hold exactly these numbers of each type. */
export function checkedResources(directory: string, expected: Record<string, number>): readonly Placed[] {
  const { resources } = readManifest(join(directory, manifestFile)).project;
  const found = [...groupBy(resources, ({ type }) => type)].map(([type, { length }]) => [type, length]);
  assert.deepStrictEqual(Object.fromEntries(found), expected);
  return resources;
}
