import assert from "node:assert";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { convertTemplate, type ConvertOptions } from "../../src/commands/convert";
import { kebabCase } from "../../src/model/words";
import { type Account, openProject, tempFolder, type Tree } from "../rig";
import { planStack, summarise } from "../rig/terraform";

export function sample(name: string) {
  return join(__dirname, "templates", name);
}

export function sampleText(name: string) {
  return readFileSync(sample(name), "utf8");
}

export function saved(text: string | Buffer, name = "app.yaml") {
  const path = join(tempFolder(), name);
  writeFileSync(path, text);
  return path;
}

export async function convert(template: string, options: Partial<ConvertOptions> = {}) {
  const out = join(tempFolder(), "infra");
  const result = await convertTemplate({ template, out, ...options });
  const read = (path: string) => readFileSync(join(out, path), "utf8");
  return { ...result, read, code: read(`stacks/${kebabCase(result.stack)}.ts`) };
}

/** Compiles, synthesizes and plans a converted project, and gives its planned values by address. */
export async function planned(directory: string, account: Account, compile = true) {
  const project = openProject(directory, account);
  if (compile) expect(await project.typecheck()).toEqual({ code: 0, output: "" });
  const [folder] = Object.values(project.synth());
  const plan = await planStack(folder!, account);
  expect(plan.errors).toEqual([]);
  assert(summarise([plan]).imports === 0, "A converted project imports nothing");
  return Object.fromEntries(plan.changes.map(({ address, change }) => [address, change.after])) as Record<string, Tree>;
}

/** Saves files in one folder, and gives the path of the first. */
export function savedTogether(files: Record<string, string>) {
  const folder = tempFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return join(folder, Object.keys(files)[0]!);
}
