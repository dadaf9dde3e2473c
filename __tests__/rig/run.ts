import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { listen } from "../../tools/rig/loopback";
import { repoRoot } from "../../tools/rig/provision";
import type { Account } from "./account";
import { envFor } from "./env";

export interface Outcome {
  code: number;
  stdout: string;
  stderr: string;
}

interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

export const WITH_TSX = ["--import", pathToFileURL(join(repoRoot, "node_modules/tsx/dist/loader.mjs")).href];

/** A new folder, which goes when the test run ends unless KEEP_PROJECT is set. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(process.env.REIMPORT_TEST_TEMP ?? tmpdir(), "project-"));
  if (process.env.KEEP_PROJECT) process.stderr.write(`Kept ${folder}\n`);
  return folder;
}

/** Runs a program to its end. The code is -1 if a signal ended it. */
export async function run(command: string, args: string[], options: RunOptions = {}): Promise<Outcome> {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const [[code], stdout, stderr] = await Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return { code: code ?? -1, stdout, stderr };
}

/** Runs the CLI. `env` adds to the account's, and `undefined` in it unsets. With no account, every call is dropped. */
export async function runCli(args: string[], options: RunOptions & { account?: Account } = {}): Promise<Outcome> {
  const deadEnd = createServer((request) => request.socket.destroy());
  try {
    const env = { ...(options.account?.env ?? (await envFor(await listen(deadEnd)))), ...options.env };
    return await run(process.execPath, [...cliEntry(), ...args], { cwd: options.cwd, env });
  } finally {
    deadEnd.close();
  }
}

/** Node's arguments that start the CLI. */
export function cliEntry(): string[] {
  return process.env.REIMPORT_TEST_BUILT === "1"
    ? [join(repoRoot, "bin/cdktf-reimport.js")]
    : [...WITH_TSX, join(repoRoot, "src/cli/main.ts")];
}
