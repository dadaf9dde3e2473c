import { spawn } from "node:child_process";
import { Socket } from "node:net";
import { createInterface } from "node:readline";

export interface Daemon {
  /** The first line that it printed, which says where it listens. */
  greeting: string;
  pid: number | undefined;
  running(): boolean;
  /** The end of what it wrote to stderr. */
  log(): string;
  stop(): Promise<void>;
}

// The pipe closes however this process ends, even by SIGKILL, and the daemon ends with it.
const END_WITH_STDIN = 'exec 3<&0; (cat <&3; kill $$) >/dev/null 2>&1 & exec "$@"';
const LOG_LENGTH = 20_000;

/** Starts a server that neither outlives this process nor keeps it alive. */
export async function startDaemon(command: string[], env: NodeJS.ProcessEnv): Promise<Daemon> {
  const child = spawn("sh", ["-c", END_WITH_STDIN, "sh", ...command], { env });
  let log = "";
  child.stderr.on("data", (chunk) => (log = `${log}${chunk}`.slice(-LOG_LENGTH)));
  const exited = new Promise((resolve) => child.once("exit", resolve));
  const greeting = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).once("line", resolve);
    child.once("error", reject);
    child.once("close", () => reject(new Error(`${command.join(" ")} did not start:\n${log}`)));
  });
  child.unref();
  for (const pipe of child.stdio) if (pipe instanceof Socket) pipe.unref();
  return {
    greeting,
    pid: child.pid,
    running: () => child.exitCode === null && child.signalCode === null,
    log: () => log,
    async stop() {
      child.ref();
      child.stdin.destroy();
      await exited;
    },
  };
}
