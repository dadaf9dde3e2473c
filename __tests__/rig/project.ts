import assert from "node:assert";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generatorIndex } from "../../generators/index.generated";
import { catalogForNew, newestCatalog } from "../../src/catalog/catalog";
import type { Placed } from "../../src/model/project";
import { holdingsOf } from "../../src/terraform/holdings";
import { managerFinder, marksIn } from "../../src/terraform/managers";
import { typecheckCommand } from "../../tools/rig/compiler";
import { differencesFromFlat } from "../support/styles";
import type { Account } from "./account";
import { TEST_PROVIDER, TEST_TARGET } from "./env";
import { linkModules } from "./modules";
import { noteInspected, notePlanned } from "./proofs";
import { type Outcome, run, runCli, tempFolder, WITH_TSX } from "./run";
import { applyPlan, applyStack, type Plan, planStack, type StackPlan, summarise } from "./terraform";
import type { Tree } from "./tree";

interface Manifest {
  provider: string;
  resources: { type: string; importId: string; stack: string; address: string; file: string }[];
  ledger: { type: string; id: string; region: string; status: string; code: string; owner?: string; reason: string }[];
}

/** A generated project. `code`, `stdout` and `stderr` are those of its latest import. */
export class Project implements Outcome {
  code = 0;
  stdout = "";
  stderr = "";
  private synthesizedFrom?: string;

  constructor(
    readonly dir: string,
    readonly account: Account,
  ) {}

  /** Runs `import` into this folder. */
  async reimport(args: string[] = []): Promise<this> {
    this.invalidate();
    const isNew = !existsSync(join(this.dir, "reimport.json"));
    const all = isNew && TEST_TARGET ? ["--target", TEST_TARGET, ...args] : args;
    const target = all.includes("cdktn") ? "cdktn" : undefined;
    const version = isNew ? catalogForNew({ target }).providerVersion : this.manifest().provider;
    const account =
      (version ?? TEST_PROVIDER) === TEST_PROVIDER ? this.account : await this.account.withProvider(version);
    Object.assign(this, await runCli(["import", "--out", this.dir, ...all], { account }));
    return this.linkModules();
  }

  /** Stands in for `npm install`. */
  linkModules(): this {
    linkModules(this.dir);
    return this;
  }

  read(path: string): string {
    assert(existsSync(this.dir), `The import exited with ${this.code} and wrote nothing:\n${this.stderr}`);
    return readFileSync(join(this.dir, path), "utf8");
  }

  /** All TypeScript that declares resources or their values. */
  source(): string {
    const under = (folder: string) => {
      const root = join(this.dir, folder);
      const paths = existsSync(root) ? readdirSync(root, { recursive: true, encoding: "utf8" }) : [];
      return paths.filter((path) => path.endsWith(".ts")).map((path) => join(folder, path));
    };
    const constants = existsSync(join(this.dir, "constants.ts")) ? ["constants.ts"] : [];
    return [...constants, ...under("constructs"), ...under("stacks")]
      .sort()
      .map((path) => this.read(path))
      .join("\n");
  }

  manifest(): Manifest {
    return JSON.parse(this.read("reimport.json"));
  }

  async typecheck(): Promise<{ code: number; output: string }> {
    const { code, stdout, stderr } = await run(...typecheckCommand(), { cwd: this.dir, env: this.account.env });
    return { code, output: stdout + stderr };
  }

  /** Synthesizes, unless main.ts and stacks/ are as they were, and returns each stack's folder by its name. */
  synth(): Record<string, string> {
    const sources = this.read("main.ts") + this.source();
    if (sources !== this.synthesizedFrom) {
      const options = { cwd: this.dir, env: this.account.env, encoding: "utf8" } as const;
      const { status, stderr } = spawnSync(process.execPath, [...WITH_TSX, "main.ts"], options);
      assert(status === 0, `Synthesis failed:\n${stderr}`);
      this.synthesizedFrom = sources;
    }
    const names = Object.keys(JSON.parse(this.read("cdktf.out/manifest.json")).stacks);
    return Object.fromEntries(names.map((name) => [name, join(this.dir, "cdktf.out/stacks", name)]));
  }

  invalidate(): void {
    this.synthesizedFrom = undefined;
  }

  /** The whole address, such as `aws_vpc.main`. */
  address(type: string, importId: string): string {
    return `${type}.${this.resource(type, importId).address}`;
  }

  /** A resource's synthesized arguments, in snake_case, with the tags that its provider adds. */
  config(type: string, importId: string): Tree {
    const { stack, address } = this.resource(type, importId);
    noteInspected(type);
    const { resource, provider } = JSON.parse(readFileSync(join(this.synth()[stack]!, "cdk.tf.json"), "utf8"));
    const { "//": metadata, ...config } = resource[type][address];
    const defaults =
      !config.provider &&
      newestCatalog().types.has(type) &&
      newestCatalog().schemaOf(type).arguments.tags?.collection === "map" &&
      provider.aws[0].default_tags?.[0].tags;
    return defaults ? { ...config, tags: { ...defaults, ...config.tags } } : config;
  }

  async plan(): Promise<Plan> {
    const stacks = new Map<string, StackPlan>();
    for (const [name, folder] of Object.entries(this.synth())) stacks.set(name, await planStack(folder, this.account));
    const plan = summarise([...stacks.values()]);
    // By address, because a plan that follows an apply imports nothing.
    const planned = (type: string, importId: string) => {
      const address = this.address(type, importId);
      noteInspected(type);
      const { changes } = stacks.get(this.resource(type, importId).stack)!;
      return changes.find((change) => change.address === address)?.change.after ?? plan.planned(type, importId);
    };
    return { ...plan, planned };
  }

  /** Applies every stack, and throws if one fails. */
  async apply(): Promise<void> {
    for (const folder of Object.values(this.synth())) await applyStack(folder, this.account);
  }

  /** Applies what `plan` last showed, which is quicker than `apply`. */
  async applyPlanned(): Promise<void> {
    for (const folder of Object.values(this.synth())) await applyPlan(folder, this.account);
  }

  private resource(type: string, importId: string) {
    const { resources, ledger } = this.manifest();
    const ofType = resources.filter((resource) => resource.type === type);
    const found = ofType.find((resource) => resource.importId === importId);
    if (found) return found;
    const entries = ledger.filter((entry) => entry.type === type).map((e) => `${e.id} ${e.status}: ${e.reason}`);
    const known = [...ofType.map((resource) => `${resource.importId} imported`), ...entries];
    throw new Error([`The project has no ${type} ${importId}. Of that type it lists:`, ...known].join("\n  "));
  }
}

export function openProject(dir: string, account: Account): Project {
  return new Project(dir, account).linkModules();
}

export function importProject(account: Account, args: string[] = []): Promise<Project> {
  return new Project(join(tempFolder(), "infra"), account).reimport(args);
}

/** The warnings that no code can avoid while its plan only imports. */
const UNAVOIDABLE_WARNINGS = [
  // A zonal NAT gateway plans an update unless it ignores this attribute.
  /Redundant ignore_changes element.*The attribute regional_nat_gateway_address /s,
  // AWS holds the rule in its old form, and a filter would change it.
  /^Warning: aws_s3_bucket_(lifecycle|replication)_configuration\..*deprecated: .*prefix/is,
  // Provider 6.46.0 asks for key_schema, with which it has failed to plan an imported index.
  /^Warning: aws_dynamodb_table\..*(hash|range)_key is deprecated/,
  /: Deprecated Resource: /,
];

/** Had the user declared a resource by hand, its state alone would have to show which object it is. */
function unrecognised(project: Project, plan: Plan): string[] {
  return (project.manifest().resources as unknown as Placed[])
    .filter(({ exposes }) => exposes)
    .flatMap((resource) => {
      const { type, address, importId } = resource;
      const attributes = plan.read(type, importId);
      const holdings = holdingsOf([{ address, type, name: address, attributes }], newestCatalog());
      const managed = holdings.map((holding) => ({ state: "", address, marks: marksIn(holding) }));
      const isListed = generatorIndex.some((entry) => entry.type === type);
      return !isListed || managerFinder(managed)(resource, resource.config)
        ? []
        : `${type} ${importId} ${managed[0]!.marks}`;
    });
}

/** Asserts that the import had no findings, the project compiles, and its plan only imports, with no warning. */
export async function expectCleanImport(project: Project): Promise<Plan> {
  if (project.code !== 0) {
    const ledger = existsSync(join(project.dir, "reimport.json")) ? project.manifest().ledger : [];
    const failed = ledger.filter(({ status }) => status === "failed").map((e) => `${e.type} ${e.id}: ${e.reason}`);
    throw new Error([`The import exited with ${project.code}:`, project.stdout, project.stderr, ...failed].join("\n"));
  }
  const [compiled, plan] = await Promise.all([project.typecheck(), project.plan()]);
  const warnings = plan.warnings.filter((warning) => !UNAVOIDABLE_WARNINGS.some((known) => known.test(warning)));
  const problems = [...(compiled.code === 0 ? [] : [`tsc: ${compiled.output}`]), ...plan.problems, ...warnings];
  if (process.env.REIMPORT_TEST_STYLES && existsSync(join(project.dir, "constants.ts")))
    problems.push(...(await differencesFromFlat(project.dir)));
  if (problems.length > 0) throw new Error(["The import is not clean:", ...problems].join("\n"));
  const expected = project.manifest().resources.length;
  if (plan.imports !== expected) throw new Error(`The plan imports ${plan.imports} of ${expected} resources.`);
  const unknown = unrecognised(project, plan);
  if (unknown.length > 0) throw new Error(`A state that held these would not be recognised:\n${unknown.join("\n")}`);
  notePlanned(project.account.answers.observe(project.manifest().resources));
  return plan;
}
