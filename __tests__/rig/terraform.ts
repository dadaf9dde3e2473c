import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { providerVersions } from "../../src/catalog/catalog";
import type { Account } from "./account";
import { TEST_PROVIDER } from "./env";
import { type Outcome, run, tempFolder } from "./run";
import { isTree, type Tree, type Value } from "./tree";

interface ResourceChange {
  address: string;
  previous_address?: string;
  type: string;
  mode: string;
  change: {
    actions: string[];
    before: Tree | null;
    after: Tree | null;
    after_unknown?: Tree;
    importing?: { id: string };
    replace_paths?: Value[][];
  };
}

export interface StackPlan {
  errors: string[];
  warnings: string[];
  changes: ResourceChange[];
}

export interface Plan {
  imports: number;
  add: number;
  change: number;
  destroy: number;
  /** The old and the new address of each resource that moves. */
  moves: string[][];
  /** Each error, and each resource that would change, with its differing arguments. */
  problems: string[];
  /** Each warning that the code causes. */
  warnings: string[];
  /** A resource's planned values, references resolved. */
  planned(type: string, importId: string): Tree;
  /** What the provider read for an import. */
  read(type: string, importId: string): Tree;
}

const PLAN_FILE = "rig.tfplan";
/** The rig causes this one, by running the provider through dev_overrides. */
const OVERRIDES_WARNING = "Provider development overrides are in effect";

/** The diagnostics of one severity, of a command that ran with -json. */
function diagnostics({ stdout }: Outcome, severity: "Error" | "Warning"): string[] {
  return stdout
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line).diagnostic)
    .filter((diagnostic) => diagnostic?.severity === severity.toLowerCase())
    .map(({ address, snippet, summary, detail }) =>
      [severity, address ?? snippet?.context, summary, detail].filter(Boolean).join(": "),
    );
}

function errorsOf(outcome: Outcome): string[] {
  const { code, stdout, stderr } = outcome;
  if (code === 0) return [];
  const errors = diagnostics(outcome, "Error");
  return errors.length > 0 ? errors : [`Error: terraform exited with ${code}: ${stderr || stdout}`];
}

function hasAliasedProviders(folder: string): boolean {
  const { provider } = JSON.parse(readFileSync(join(folder, "cdk.tf.json"), "utf8"));
  return [provider?.aws].flat().length > 1;
}

function terraformIn(cwd: string, env: NodeJS.ProcessEnv) {
  return (...args: string[]) => run("terraform", args, { cwd, env });
}

/** The account with the provider that a stack pins, if the rig has that version. */
async function forStack(folder: string, account: Account): Promise<Account> {
  const { terraform } = JSON.parse(readFileSync(join(folder, "cdk.tf.json"), "utf8"));
  const version = terraform?.required_providers?.aws?.version;
  return version !== TEST_PROVIDER && providerVersions().includes(version) ? account.withProvider(version) : account;
}

export async function planStack(folder: string, given: Account): Promise<StackPlan> {
  const account = await forStack(folder, given);
  async function plan(env: NodeJS.ProcessEnv): Promise<StackPlan> {
    const terraform = terraformIn(folder, { ...account.env, ...env });
    rmSync(join(folder, PLAN_FILE), { force: true });
    const errors = errorsOf(await terraform("init", "-json", "-reconfigure"));
    if (errors.length > 0) return { errors, warnings: [], changes: [] };
    const planned = await terraform("plan", "-json", `-out=${PLAN_FILE}`);
    errors.push(...errorsOf(planned));
    const warnings = diagnostics(planned, "Warning").filter((warning) => !warning.includes(OVERRIDES_WARNING));
    const panic = account.provider.panic();
    if (panic) return { errors: [panic, ...errors], warnings, changes: [] };
    // A plan that failed is saved too, with the resources that it got through.
    if (!existsSync(join(folder, PLAN_FILE))) return { errors, warnings, changes: [] };
    const shown = await terraform("show", "-json", PLAN_FILE);
    if (shown.code !== 0) return { errors: [...errors, ...errorsOf(shown)], warnings, changes: [] };
    const changes: ResourceChange[] = JSON.parse(shown.stdout).resource_changes ?? [];
    return { errors, warnings, changes: changes.filter(({ mode }) => mode === "managed") };
  }
  return hasAliasedProviders(folder) ? plan({}) : account.provider.use(plan);
}

/** Terraform starts the provider itself here, because creating a resource may read files beside the stack. */
export async function applyStack(folder: string, account: Account): Promise<void> {
  const terraform = terraformIn(folder, (await forStack(folder, account)).env);
  for (const [command, flag] of [
    ["init", "-reconfigure"],
    ["apply", "-auto-approve"],
  ] as const) {
    const errors = errorsOf(await terraform(command, "-json", flag));
    if (errors.length > 0) throw new Error(`terraform ${command} failed in ${folder}:\n${errors.join("\n")}`);
  }
}

/** Applies the stack's last plan, through the provider that made it. No resource in it may read a file. */
export async function applyPlan(folder: string, given: Account): Promise<void> {
  const account = await forStack(folder, given);
  const apply = (env: NodeJS.ProcessEnv) =>
    terraformIn(folder, { ...account.env, ...env })("apply", "-json", PLAN_FILE);
  const errors = errorsOf(await (hasAliasedProviders(folder) ? apply({}) : account.provider.use(apply)));
  if (errors.length > 0) throw new Error(`terraform apply failed in ${folder}:\n${errors.join("\n")}`);
}

function differences(path: string, before: Value, after: Value, unknown: Value): string[] {
  const show = (value: Value) => JSON.stringify(value ?? null);
  if (unknown === true) return [`${path}: ${show(before)} -> (known after apply)`];
  if (isDeepStrictEqual(before ?? null, after ?? null)) return [];
  const alike = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  if (!alike && !(isTree(before) && isTree(after))) return [`${path}: ${show(before)} -> ${show(after)}`];
  const [old, planned, open] = [before, after, unknown].map((value): Tree => ({ ...Object(value) }));
  return Object.keys({ ...old, ...planned }).flatMap((key) =>
    differences(path ? `${path}.${key}` : key, old![key], planned![key], open![key]),
  );
}

function describe({ address, change }: ResourceChange): string {
  const { actions, before, after, after_unknown: unknown, replace_paths: causes } = change;
  const forcedBy = causes ? ` (forced by ${causes.map((path) => path.join(".")).join(", ")})` : "";
  const lines = before && after ? differences("", before, after, unknown) : [];
  return [`${address}: ${actions.join(" and ")}${forcedBy}`, ...lines].join("\n  ");
}

export function summarise(stacks: StackPlan[]): Plan {
  const changes = stacks.flatMap((stack) => stack.changes);
  const count = (action: string) => changes.filter(({ change }) => change.actions.includes(action)).length;
  const unclean = changes.filter(({ change }) => !change.actions.includes("no-op"));
  const problems = [...stacks.flatMap((stack) => stack.errors), ...unclean.map(describe)];
  return {
    imports: changes.filter(({ change }) => change.importing).length,
    add: count("create"),
    change: count("update"),
    destroy: count("delete"),
    moves: changes.flatMap(({ previous_address: from, address }) => (from ? [[from, address]] : [])),
    problems,
    warnings: stacks.flatMap((stack) => stack.warnings),
    read: (type, importId) =>
      changes.find((one) => one.type === type && one.change.importing?.id === importId)?.change.before ?? {},
    planned(type, importId) {
      const found = changes.find((resource) => resource.type === type && resource.change.importing?.id === importId);
      if (!found?.change.after) throw new Error([`The plan imports no ${type} ${importId}.`, ...problems].join("\n"));
      return found.change.after;
    },
  };
}

/** Plans hand-written Terraform JSON, such as `{ resource, import }`. The provider block is optional. */
export async function planConfig(account: Account, config: object): Promise<Plan> {
  const folder = tempFolder();
  writeFileSync(join(folder, "cdk.tf.json"), JSON.stringify({ provider: { aws: {} }, ...config }, null, 2));
  return summarise([await planStack(folder, account)]);
}
