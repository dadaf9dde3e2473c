import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  /** The peak resident size of the largest process. */
  readonly megabytes: number;
  readonly requests?: number;
}

export interface Run extends Cost {
  readonly stdout: string;
  readonly stderr: string;
}

/** An account on loopback: the environment that reaches it, and its requests so far. */
export interface Served {
  readonly env: NodeJS.ProcessEnv;
  readonly requests: readonly unknown[];
}

interface Options {
  readonly cwd?: string;
  readonly account?: Served;
  readonly env?: NodeJS.ProcessEnv;
  readonly exitCodes?: readonly number[];
}

const scratch = mkdtempSync(join(tmpdir(), "reimport-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function newFolder(): string {
  return mkdtempSync(join(scratch, "run-"));
}

/** Runs a whole process under GNU time, and throws unless it exits as expected. */
export async function measure(command: string[], { cwd, account, env, exitCodes = [0] }: Options = {}): Promise<Run> {
  const usage = join(scratch, "usage");
  const requestsBefore = account?.requests.length ?? 0;
  const start = performance.now();
  const child = spawn("time", ["--quiet", "--output", usage, "--format", "%U %S %M", ...command], {
    cwd,
    // Node 20 reads extra certificates as it starts, which takes longer than all the rest of `node -e 0`.
    env: { ...(account?.env ?? process.env), NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  const seconds = (performance.now() - start) / 1000;
  if (!exitCodes.includes(code)) throw new Error(`${command.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
  const [user = NaN, system = NaN, kilobytes = NaN] = readFileSync(usage, "utf8").split(" ").map(Number);
  const requests = account && account.requests.length - requestsBefore;
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024, requests, stdout, stderr };
}

/** The run in the middle by wall time. */
export function median(runs: readonly Run[]): Run {
  const middle = runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1];
  if (!middle) throw new Error("Nothing was run.");
  return middle;
}
