import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import { compareVersions } from "../../src/catalog/catalog";
import { install, repoRoot, type Rig } from "../rig/provision";

/** From each conda-forge package to its program. */
export const TOOLS = { terraform: "terraform", opentofu: "tofu" } as const;
export type Tool = keyof typeof TOOLS;

const listing = z.object({ result: z.object({ pkgs: z.array(z.object({ version: z.string() })) }) });
const served = new Map<Tool, string[]>();

function versionsOf(tool: Tool): string[] {
  const search = ["search", "-c", "conda-forge", "--override-channels", "--json", tool];
  const versions =
    served.get(tool) ??
    listing
      .parse(JSON.parse(execFileSync("micromamba", search, { encoding: "utf8" })))
      .result.pkgs.map(({ version }) => version)
      .sort(compareVersions);
  served.set(tool, versions);
  return versions;
}

/** Installs the oldest version on conda-forge that a `required_version` such as `>= 1.5` admits. */
export async function oldestAdmitted(tool: Tool, constraint: string): Promise<{ version: string; binary: string }> {
  const floor = /^>= ([\d.]+)$/.exec(constraint)?.[1];
  const version = floor && versionsOf(tool).find((one) => compareVersions(one, floor) >= 0);
  if (!version) throw new Error(`conda-forge has no ${tool} for "${constraint}".`);
  const folder = join(repoRoot, ".cache/versions", `${tool}-${version}`);
  await install(folder, [`${tool}=${version}`]);
  return { version, binary: join(folder, "bin", TOOLS[tool]) };
}

/** Writes a CLI config with which both tools find the rig's provider, each under its own registry's name. */
export function writeCliConfig({ provider }: Rig, folder: string): string {
  const installed = dirname(provider);
  const overrides = ["registry.terraform.io", "registry.opentofu.org"].map((host) => {
    const release = join(folder, host, "hashicorp/aws", basename(dirname(installed)));
    mkdirSync(release, { recursive: true });
    symlinkSync(installed, join(release, basename(installed)));
    return `"${host}/hashicorp/aws" = ${JSON.stringify(installed)}`;
  });
  const path = join(folder, "cli.tfrc");
  const methods = [
    `dev_overrides {\n${overrides.join("\n")}\n}`,
    `filesystem_mirror { path = ${JSON.stringify(folder)} }`,
  ];
  writeFileSync(path, `provider_installation {\n${methods.join("\n")}\n}\n`);
  return path;
}
