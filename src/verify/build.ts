import { existsSync } from "node:fs";
import { join } from "node:path";
import { ReimportError } from "../model/errors";
import type { Listener } from "../model/events";
import type { Settings } from "../model/selection";
import { npm } from "../terraform/run";

/** After an upgrade, node_modules is there and lacks the framework. */
export async function installIfNeeded(directory: string, { target }: Settings, listener: Listener): Promise<void> {
  if (existsSync(join(directory, "node_modules", target === "cdktn" ? target : ""))) return;
  listener({ kind: "progress", activity: "Installing the project's packages" });
  const { ok, stderr } = await npm(directory, [
    "install",
    "--omit=optional",
    "--include=dev",
    "--no-audit",
    "--no-fund",
  ]);
  if (!ok)
    throw new ReimportError(
      "install-failed",
      `"npm install" failed in ${directory}:\n${stderr}\nRun it there, then verify again.`,
    );
}

/** Gives the compiler's errors, if there are any. */
export async function compile(directory: string, signal: AbortSignal): Promise<string | undefined> {
  const { ok, stdout, stderr } = await npm(directory, ["run", "--silent", "check"], {}, signal);
  return ok ? undefined : `${stdout}\n${stderr}`.trim();
}

/** Compiles a project while other work goes on. */
export class Compilation {
  private stopping = new AbortController();
  private running?: Promise<string | undefined>;

  constructor(
    private readonly compiler: (signal: AbortSignal) => Promise<string | undefined>,
    private readonly listener: Listener,
  ) {}

  /** Compiles the code as it is now, in place of any earlier run. */
  async start(): Promise<void> {
    await this.stop();
    this.stopping = new AbortController();
    this.running = this.compiler(this.stopping.signal);
    // A failure is thrown where the result is awaited.
    this.running.catch(() => undefined);
  }

  async errors(): Promise<string | undefined> {
    this.listener({ kind: "progress", activity: "Compiling" });
    return this.running;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running?.catch(() => undefined);
  }
}
