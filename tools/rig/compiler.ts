import { execFile } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { repoRoot, rigFolder } from "./provision";

const version = "7.1.2";
const folder = join(rigFolder, `typescript-${version}`);
const native = join(folder, "node_modules/.bin/tsc");

/** The compiler that a generated project names. */
export const pinnedCompiler = join(repoRoot, "node_modules/.bin/tsc");

/** Installs TypeScript's native compiler, which checks a generated project in a fraction of the pinned one's time. */
export async function provisionCompiler(): Promise<void> {
  if (existsSync(native)) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ dependencies: { typescript: version } }));
  await promisify(execFile)("npm", ["install", "--ignore-scripts"], { cwd: folder });
}

/** The program and the arguments that type-check the project in the current folder. */
export function typecheckCommand(): [program: string, args: string[]] {
  const program = process.env.REIMPORT_TEST_TSC ?? (existsSync(native) ? native : pinnedCompiler);
  return [program, program === native ? ["--noEmit", "--singleThreaded"] : ["--noEmit"]];
}
