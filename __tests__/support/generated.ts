import { readFileSync } from "node:fs";
import { join } from "node:path";
import { typecheckCommand } from "../../tools/rig/compiler";
import { repoRoot } from "../../tools/rig/provision";
import { linkModules } from "../rig/modules";
import { run, WITH_TSX } from "../rig/run";

/** What tsc says of a generated project: nothing, if it compiles. */
export async function compileErrors(directory: string, [tsc, args] = typecheckCommand()): Promise<string> {
  linkModules(directory);
  const { code, stdout, stderr } = await run(tsc, args, { cwd: directory });
  return code === 0 ? "" : stdout + stderr || `tsc exited with ${code}`;
}

export async function synthesize(directory: string, stack: string, env = {}) {
  linkModules(directory);
  const { code, stderr } = await run(process.execPath, [...WITH_TSX, "main.ts"], {
    cwd: directory,
    env: { ...process.env, ...env },
  });
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(readFileSync(join(directory, "cdktf.out/stacks", stack, "cdk.tf.json"), "utf8"));
}

/** The TypeScript files that prettier would change. */
export async function unformatted(directory: string): Promise<string> {
  const args = ["--list-different", "--ignore-path", "none", "*.ts", "{aws,constructs,lib,stacks}/**/*.ts"];
  const { stdout, stderr } = await run(join(repoRoot, "node_modules/.bin/prettier"), args, { cwd: directory });
  return stdout + stderr;
}
