import { addAbortListener } from "node:events";
import spawn, { SubprocessError } from "nano-spawn";
import { onExit } from "signal-exit";
import { withNetworkEnv } from "./network-env";

export interface Place {
  /** The program is a whole command line for the shell. */
  readonly shell?: boolean;
  readonly cwd?: string;
  /** Added to this process's environment. `undefined` unsets a name. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** The AWS profile that the program will use, if its environment does not name it. */
  readonly profile?: string;
  /** Stops the program, which then counts as failed. */
  readonly signal?: AbortSignal;
}

export interface Ran {
  readonly ok: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

const hasGroups = process.platform !== "win32";

/** How long a program has to end by itself. Terraform that is killed while it unpacks a provider leaves half of it cached. */
const graceSeconds = 15;

/** Runs a program to its end. An interrupt kills it with all that it started, since a provider outlives its Terraform. */
export function run(program: string, args: readonly string[], { env, profile, ...place }: Place = {}): Promise<Ran> {
  return withNetworkEnv(profile ?? env?.AWS_PROFILE, (network) =>
    runAt(program, args, { ...place, env: { ...network, ...env } }),
  );
}

async function runAt(program: string, args: readonly string[], { signal, ...place }: Place): Promise<Ran> {
  if (signal?.aborted) return { ok: false, stdout: "", stderr: "It was stopped before it began." };
  const running = spawn(program, args, { ...place, stdin: "ignore", detached: hasGroups });
  const child = await running.nodeChildProcess.catch(() => undefined);
  const send = (name: NodeJS.Signals): void => {
    try {
      if (child?.pid) process.kill(hasGroups ? -child.pid : child.pid, name);
    } catch {
      // The process has already ended.
    }
  };
  const cancelKill = onExit(() => send("SIGKILL"));
  let grace: NodeJS.Timeout | undefined;
  const stopping =
    signal &&
    addAbortListener(signal, () => {
      send("SIGINT");
      grace = setTimeout(() => send("SIGKILL"), graceSeconds * 1000);
    });
  try {
    const { stdout, stderr } = await running;
    return { ok: true, stdout, stderr };
  } catch (error) {
    if (!(error instanceof SubprocessError)) throw error;
    return { ok: false, stdout: error.stdout, stderr: error.stderr || (error.stdout ? "" : error.message) };
  } finally {
    cancelKill();
    stopping?.[Symbol.dispose]();
    clearTimeout(grace);
  }
}

export function npm(cwd: string, args: readonly string[], env?: Place["env"], signal?: AbortSignal): Promise<Ran> {
  return run("npm", args, { cwd, signal, env: { npm_config_update_notifier: "false", ...env } });
}
