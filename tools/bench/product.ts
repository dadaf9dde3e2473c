import assert from "node:assert";
import { join } from "node:path";
import { groupBy } from "../../generators/kit/aws";
import type { Placed } from "../../src/model/project";
import { manifestFile, readManifest } from "../../src/project/manifest/manifest";
import { repoRoot } from "../rig/provision";
import { measure, type Run, type Served } from "./measure";

/** These cover all that the accounts hold. */
export const fullTypes = ["--types", "full"];

/** The built CLI. */
export function cli(args: readonly string[], account?: Served): Promise<Run> {
  return measure([process.execPath, join(repoRoot, "bin/cdktf-reimport.js"), ...args], { account });
}

/** A project's resources, once it is shown to hold exactly these numbers of each type. */
export function checkedResources(directory: string, expected: Record<string, number>): readonly Placed[] {
  const { resources } = readManifest(join(directory, manifestFile)).project;
  const found = [...groupBy(resources, ({ type }) => type)].map(([type, { length }]) => [type, length]);
  assert.deepStrictEqual(Object.fromEntries(found), expected);
  return resources;
}
