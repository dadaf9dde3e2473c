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
export async function compile(directory: string, listener: Listener): Promise<string | undefined> {
  listener({ kind: "progress", activity: "Compiling" });
  const { ok, stdout, stderr } = await npm(directory, ["run", "--silent", "check"]);
  return ok ? undefined : `${stdout}\n${stderr}`.trim();
}
