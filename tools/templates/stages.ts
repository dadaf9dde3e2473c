import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { envFor } from "../../__tests__/rig/env";
import { run, WITH_TSX } from "../../__tests__/rig/run";
import { groupBy } from "../../src/model/collections";
import { pinnedCompiler } from "../rig/compiler";
import type { Converted } from "./convert";

/** The errors of each project that failed a stage, by its id. */
export type Failures = ReadonlyMap<string, readonly string[]>;

function byProject(errors: readonly (readonly [id: string, message: string])[]): Failures {
  return new Map([...groupBy(errors, ([id]) => id)].map(([id, all]) => [id, all.map(([, message]) => message)]));
}

/** One run of the compiler over all projects, with the options that each of them has. */
export async function compile(projects: readonly Converted[], work: string): Promise<Failures> {
  const include = projects.map(({ id }) => `${id}/main.ts`);
  writeFileSync(
    join(work, "tsconfig.json"),
    JSON.stringify({ extends: `./${projects[0]?.id}/tsconfig.json`, include }),
  );
  const tsc = process.env.REIMPORT_TEST_TSC ?? pinnedCompiler;
  const { code, stdout, stderr } = await run(tsc, ["--pretty", "false"], { cwd: work });
  const errors = [...stdout.matchAll(/^(t\d+_\w+)\/(.*)$/gm)].map(([, id = "", text = ""]) => [id, text] as const);
  if (code !== 0 && errors.length === 0) throw new Error(`tsc failed:\n${stdout}${stderr}`);
  return byProject(errors);
}

export async function synthesize(projects: readonly Converted[], work: string): Promise<Failures> {
  // No code is built here, so a project that waits for a build gets a made-up path for each package.
  for (const { id } of projects.filter(({ result }) => result.differences.some(({ code }) => code === "needs-build")))
    writeFileSync(join(work, id, "lib/local-code.ts"), 'export const localPackage = () => "unbuilt.zip";\n');
  writeFileSync(join(work, "values.json"), JSON.stringify(Object.fromEntries(projects.map((p) => [p.id, p.values]))));
  const script = join(__dirname, "synthesize.ts");
  const { code, stdout, stderr } = await run(process.execPath, [...WITH_TSX, script], { cwd: work });
  if (code !== 0) throw new Error(`Synthesis crashed:\n${stderr}`);
  return byProject(JSON.parse(stdout));
}

interface Diagnostic {
  readonly severity: string;
  readonly summary: string;
  readonly detail: string;
  readonly address?: string;
  readonly range?: { readonly filename: string };
}

/** One `terraform validate` over all projects, as modules that share one provider. */
export async function validate(projects: readonly Converted[], work: string): Promise<Failures> {
  const root = join(work, "root");
  const modules = projects.map(({ id }): [string, object] => {
    const path = join(work, id, "cdktf.out/stacks/sample/cdk.tf.json");
    const { provider, terraform, ...config } = JSON.parse(readFileSync(path, "utf8"));
    mkdirSync(join(root, id), { recursive: true });
    // Terraform takes a variable as unknown while it validates, whatever its default.
    const variable = Object.fromEntries(Object.keys(config.variable ?? {}).map((name) => [name, { default: "" }]));
    const aws = provider.aws.filter(({ alias }: { alias?: string }) => alias);
    const own = { ...(config.variable && { variable }), ...(aws.length > 0 && { provider: { aws } }) };
    const text = JSON.stringify({ ...config, ...own }, null, 1);
    writeFileSync(join(root, id, "main.tf.json"), text);
    return [id, { source: `./${id}` }];
  });
  writeFileSync(join(root, "main.tf.json"), JSON.stringify({ module: Object.fromEntries(modules) }));

  // Validation makes no request, so the endpoint is never used.
  const options = { cwd: root, env: await envFor("http://127.0.0.1:1") };
  const installed = await run("terraform", ["get", "-no-color"], options);
  if (installed.code !== 0) throw new Error(`terraform get failed:\n${installed.stderr}`);
  const { stdout } = await run("terraform", ["validate", "-json"], options);
  const { diagnostics }: { diagnostics: Diagnostic[] } = JSON.parse(stdout);
  const errors = diagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ address = "", range, summary, detail }): [string, string] => {
      const [id] = /t\d+_\w+/.exec(`${range?.filename} ${address}`) ?? [];
      if (!id) throw new Error(`terraform validate failed: ${summary}: ${detail}`);
      return [id, `${address.replace(/^module\.\w+\./, "")}: ${summary}: ${detail}`];
    });
  return byProject(errors);
}
