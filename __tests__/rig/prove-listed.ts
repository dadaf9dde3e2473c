import { join } from "node:path";
import { generatorIndex } from "../../generators/index.generated";
import { typeFacts } from "../../generators/tables/types.generated";
import { withAncestors } from "../../src/survey/discover/scan";
import { type Observed, ownPermissions, type Proof, proofsIn } from "../../tools/rig/proofs";
import type { Account } from "./account";
import { openProject, type Project } from "./project";
import { runCli, tempFolder } from "./run";
import { plant, type Seed, type SeedFile } from "./seeds";
import type { Tree } from "./tree";

/** Why each type failed. A type with no problem was discovered, planned clean and held its values. */
export type Findings = Map<string, string[]>;

/** Stands for the type of a problem that names none. */
const general = "(no one type)";

/** A block may be written alone or as a list of one. */
function contains(actual: Tree, expected: Tree): boolean {
  if (Array.isArray(actual)) return [expected].flat().every((one) => actual.some((held) => contains(held, one)));
  if (Array.isArray(expected)) return expected.every((one) => contains(actual, one));
  if (typeof expected !== "object") return actual === expected;
  return Object.entries(expected).every(([name, value]) => contains(actual?.[name], value));
}

async function importTypes(account: Account, types: string[], named: string[] = []): Promise<Project> {
  const generators = await Promise.all(
    generatorIndex.filter(({ type }) => types.includes(type)).map((one) => one.load()),
  );
  const resources = [...new Set(withAncestors(generators).map(({ type }) => type))].join();
  const dir = join(tempFolder(), "infra");
  const args = ["import", "--out", dir, "--resources", resources, "--pace", "100", ...named];
  const outcome = await account.provider.use((env) => runCli(args, { account, env }));
  return Object.assign(openProject(dir, account), outcome);
}

/** Each reference as the value that it stands for. A wrong one would show in the plan. */
function withLiterals(project: Project, config: Tree): Tree {
  const resources: Tree[] = project.manifest().resources;
  const literal = (whole: string, type: string, address: string, attribute: string) =>
    resources.find((one) => one.type === type && one.address === address)?.exposes?.[attribute] ?? whole;
  return JSON.parse(JSON.stringify(config), (_, value) =>
    typeof value === "string" ? value.replace(/\$\{(aws_\w+)\.([\w-]+)\.(\w+)\}/g, literal) : value,
  );
}

/** An object whose read fetches a secret is imported only by its id, which a first import reports. */
async function secretReaders(account: Account, types: string[]): Promise<string[]> {
  const readers = types.filter((type) => typeFacts[type]?.readsSecret);
  if (readers.length === 0) return [];
  const { ledger } = (await importTypes(account, readers)).manifest();
  return ledger.flatMap(({ type, id }) => (readers.includes(type) ? ["--id", `${type}=${id}`] : []));
}

function importProblems(project: Project, type: string, seeds: Seed[]): string[] {
  const { resources, ledger } = project.manifest();
  const entries = ledger.filter((entry) => entry.type === type);
  const told = (some: typeof entries) => some.map(({ id, status, reason }) => `${id} is ${status}: ${reason}`);
  const ids = resources.flatMap((resource) => (resource.type === type ? resource.importId : []));
  const failures = told(entries.filter(({ status }) => status === "failed"));
  if (failures.length > 0) return failures;
  if (ids.length === 0) return ["not discovered", ...told(entries)];
  if (ids.length > seeds.length) return [`${seeds.length} seeded, but these were imported: ${ids.join(" ")}`];
  const configs = ids.map((id) => withLiterals(project, project.config(type, id)));
  return seeds.flatMap(({ holds, plans }) => {
    if (Object.keys({ ...holds, ...plans }).length === 0) return "its seed names no value in holds or plans";
    return configs.some((config) => contains(config, holds))
      ? []
      : `no config holds ${JSON.stringify(holds)}: ${JSON.stringify(configs)}`;
  });
}

/** Collects the operations, such as `athena ListWorkGroups`, that moto itself has answered with success. */
function watchMoto(account: Account): Set<string> {
  const answered = new Set<string>();
  account.intercept(async ({ api, action }, next) => {
    const { ok, headers } = await next();
    // A reply that the rig makes names no server.
    if (ok && headers.server) answered.add(`${api} ${action}`);
  });
  return answered;
}

/** A mend stands in for the service where moto did not make the object, or did not list it. */
async function standsIn(type: string, seeds: Seed[], byMoto: Set<string>): Promise<boolean> {
  const { row } = await generatorIndex.find((entry) => entry.type === type)!.load();
  const made = seeds.flatMap((seed) => (seed.type === type && seed.call) || []);
  return [...made, ...(row ? [`${row.api} ${row.operation}`] : [])].some((call) => !byMoto.has(call));
}

/** The findings, and what each type without any was planned against. */
export async function proveListed(account: Account, files: SeedFile[]) {
  const byMoto = watchMoto(account);
  const seeds = await plant(account, files);
  const plans: Observed[] = [];
  const findings = await findingsOn(account, seeds, plans);
  const measured = proofsIn(plans.slice(-1), ownPermissions());
  const proofs: Record<string, Proof> = {};
  for (const [type, problems] of findings.has(general) ? [] : findings) {
    if (problems.length > 0) continue;
    const proof = measured.get(type)!;
    proofs[type] = (await standsIn(type, seeds, byMoto)) ? { ...proof, on: "stand-in" } : proof;
  }
  return { findings, proofs };
}

/** Imports the seeded types, and plans them together. Adds to `observed` what each plan rested on. */
async function findingsOn(
  account: Account,
  seeds: (Seed & { error?: string })[],
  observed: Observed[],
): Promise<Findings> {
  const findings: Findings = new Map(seeds.flatMap(({ type }) => (type ? [[type, []]] : [])));
  const blame = (type: string, ...problems: string[]) =>
    findings.set(type, [...(findings.get(type) ?? []), ...problems]);
  const sound = () => [...findings].flatMap(([type, problems]) => (problems.length === 0 ? type : []));
  for (const { type = general, error } of seeds) if (error) blame(type, `seeding failed: ${error}`);
  for (const type of sound()) if (generatorIndex.every((entry) => entry.type !== type)) blame(type, "it has no record");

  // An error in one type's code stops Terraform before it plans the others, so they get another round without it.
  for (let types = sound(); types.length > 0; types = sound()) {
    const project = await importTypes(account, types, await secretReaders(account, types));
    for (const type of types)
      blame(
        type,
        ...importProblems(
          project,
          type,
          seeds.filter((seed) => seed.type === type),
        ),
      );
    const { resources } = project.manifest();
    if (resources.length === 0) break;
    const [compiled, plan] = await Promise.all([project.typecheck(), project.plan()]);
    observed.push(account.answers.observe(resources));
    if (compiled.code !== 0) blame(general, `tsc: ${compiled.output}`);
    for (const problem of plan.problems) {
      const named = [...problem.matchAll(/\baws_\w+/g)].find(([type]) => resources.some((one) => one.type === type));
      blame(named?.[0] ?? general, `plan: ${problem}`);
    }
    const isPlanned = ({ type, importId }: (typeof resources)[number]) => {
      try {
        return Boolean(plan.planned(type, importId));
      } catch {
        return false;
      }
    };
    const unplanned = sound().filter((type) => !resources.filter((one) => one.type === type).every(isPlanned));
    if (unplanned.length > 0 && sound().length < types.length) continue;
    for (const type of unplanned)
      blame(type, `it was not planned: the cause is an error under ${general} or another type`);
    for (const { type = general, plans } of seeds.filter(({ type }) => sound().includes(type!))) {
      const planned = resources.filter((one) => one.type === type).map(({ importId }) => plan.planned(type, importId));
      if (!contains(planned, plans)) blame(type, `no plan holds ${JSON.stringify(plans)}: ${JSON.stringify(planned)}`);
    }
    break;
  }
  return findings;
}
