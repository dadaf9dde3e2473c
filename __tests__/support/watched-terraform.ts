import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "../rig";
import { rig } from "../rig/env";

/** A Terraform that runs this shell script first, and notes each command. */
export async function watchedTerraform(script = "") {
  const [path, log] = ["terraform", "log"].map((name) => join(tempFolder(), name)) as [string, string];
  const text = `#!/bin/sh\necho "$*" >> '${log}'\n${script}\nexec '${join((await rig()).bin, "terraform")}' "$@"\n`;
  writeFileSync(path, text, { mode: 0o755 });
  return { path, commands: () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []) };
}
