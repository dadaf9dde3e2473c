import { join } from "node:path";
import { SQS } from "@aws-sdk/client-sqs";
import { type Account, openProject, type Project, runCli } from "../../__tests__/rig";
import type { Outcome } from "../../__tests__/rig/run";
import { summarise } from "../../__tests__/rig/terraform";
import { differencesFromFlat } from "../../__tests__/support/styles";
import { manifestFile, readManifest } from "../../src/project/manifest/manifest";
import type { Estate } from "./build";
import { describeLiteral, literalsIn } from "./literals";
import { type Log, unless } from "./log";
import { accountFor } from "./missed";
import { deploy, liveVersions, upgradeDatabase } from "./pipeline";
import { changesInAws, holding, planStacks, unlessOne } from "./plans";
import { plantedSecrets } from "./planted";
import { declareQueue, deleteImports, hiddenValues, leaks, linesOfCode, trackedFiles } from "./project-files";
import { APPLY, terraform } from "./terraform";

const DECLARED_QUEUE = "declared-in-code";
const CONSOLE_QUEUE = "made-through-sdk";
const EXIT_WITH_FINDINGS = 3;
const MAX_LINES = 7;
const READ = /^(BatchGet|Describe|Get|Head|List)/;

interface Trial {
  account: Account;
  estate: Estate;
  project: Project;
  log: Log;
}

type Versions = Map<string, unknown>;

function unlessExitCode(expected: number, { code, stdout, stderr }: Outcome): string[] {
  return unless(code === expected, `It exited with ${code}:\n${stdout}${stderr}`);
}

async function versionsOf({ account, estate }: Trial): Promise<Versions> {
  const versions: Versions = new Map();
  for (const environment of estate.environments) {
    const live = await liveVersions(account, environment);
    for (const [name, version] of Object.entries(live)) versions.set(`${environment.cluster} ${name}`, version);
  }
  return versions;
}

async function importAccount({ project, log }: Trial, args: string[]): Promise<void> {
  log.check("import exits with 0", unlessExitCode(0, await project.reimport(args)));
  const types = project.manifest().resources.map(({ type }) => type);
  const tracked = await trackedFiles(project);
  log.check(`none of the ${plantedSecrets.length} planted secrets is in a tracked file`, leaks(tracked));
  log.figure("resources in the project", types.length);
  log.figure("types", new Set(types).size);
  log.figure("lines of code", linesOfCode(tracked));
  log.figure("hidden values", hiddenValues(project));
}

function checkNothingMissed({ estate, project, log }: Trial): void {
  const manifest = readManifest(join(project.dir, manifestFile));
  const { imported, skipped, missed } = accountFor(estate.stateFile, manifest.project);
  log.check("every object that was built is imported, or skipped for a good reason", missed);
  log.figure("built objects that are imported", imported);
  for (const line of skipped) log.figure("skipped", line);
}

function checkLiterals({ project, log }: Trial): void {
  const literals = literalsIn(project.dir, project.synth());
  const needless = literals.filter(({ excuse }) => !excuse);
  log.check("no literal names what the project holds, where a reference could", needless.map(describeLiteral));
  for (const literal of literals) if (literal.excuse) log.figure("literal", describeLiteral(literal));
}

async function checkFolding({ project, log }: Trial): Promise<void> {
  const perResource = linesOfCode(await trackedFiles(project)) / project.manifest().resources.length;
  log.figure("lines a resource", perResource.toFixed(1));
  log.check(`that is at most ${MAX_LINES}`, unless(perResource <= MAX_LINES, "It is more."));
  log.check("the flat style gives the same values at the same addresses", await differencesFromFlat(project.dir));
}

async function planImports({ project, log }: Trial): Promise<void> {
  const plans = await planStacks(project);
  const { imports, problems } = summarise(plans);
  const expected = project.manifest().resources.length;
  log.check("the plan is imports only", problems);
  log.check("it imports every resource", unless(imports === expected, `It imports ${imports} of ${expected}.`));
  // A secret would also stay out of git if its resource had been left out.
  const values = JSON.stringify(plans.flatMap(({ changes }) => changes).map(({ change }) => change.after));
  const absent = plantedSecrets.filter(({ value }) => !values.includes(value)).map(({ name }) => `${name} is not`);
  log.check("every planted secret is among the planned values", absent);
}

/** Returns each request of the apply that was not a read. */
async function applyStacks({ account, project }: Trial, only?: string): Promise<string[]> {
  account.requests.length = 0;
  for (const [name, folder] of Object.entries(project.synth())) {
    if (only === undefined || name === only) await terraform(account, folder, APPLY);
  }
  return account.requests.filter(({ action }) => !READ.test(action)).map(({ api, action }) => `${api}:${action}`);
}

async function deployAndUpgrade(trial: Trial): Promise<Versions> {
  const before = await versionsOf(trial);
  for (const environment of trial.estate.environments) {
    for (const release of [2, 3]) await deploy(trial.account, environment, release);
    await upgradeDatabase(trial.account, environment);
  }
  const after = await versionsOf(trial);
  const unmoved = [...after].filter(([name, version]) => before.get(name) === version).map(([name]) => name);
  trial.log.check("every version has moved in the account", unmoved);
  return after;
}

async function addQueues(trial: Trial, deployed: Versions): Promise<void> {
  const writes = await applyStacks(trial, declareQueue(trial.project, DECLARED_QUEUE));
  trial.log.check(
    "the apply's only write makes the queue",
    unless(writes.join() === "sqs:CreateQueue", `It sent: ${writes.join(", ")}`),
  );
  await trial.account.client(SQS).createQueue({ QueueName: CONSOLE_QUEUE });
  const undone = [...(await versionsOf(trial))]
    .filter(([name, version]) => deployed.get(name) !== version)
    .map(([name, version]) => `${name}: ${deployed.get(name)} -> ${version}`);
  trial.log.check("the apply left every deployed version in place", undone);
}

async function findDrift({ account, project, log }: Trial): Promise<void> {
  const drift = await runCli(["drift", project.dir], { account });
  const names = (queue: string): boolean => drift.stdout.includes(queue);
  log.check(`drift exits with ${EXIT_WITH_FINDINGS}`, unlessExitCode(EXIT_WITH_FINDINGS, drift));
  log.check("it names the queue made through the SDK", unless(names(CONSOLE_QUEUE), drift.stdout));
  log.check("it does not name the declared queue", unless(!names(DECLARED_QUEUE), drift.stdout));
}

async function planAgain({ estate, project, log }: Trial): Promise<void> {
  const plans = await planStacks(project);
  const queues = (name: string): string[] => unlessOne(holding(plans, "aws_sqs_queue", "name", name), name);
  log.check("the plan undoes nothing", changesInAws(plans));
  log.check("the declared queue is not imported again", queues(DECLARED_QUEUE));
  log.check("the queue made through the SDK is imported", queues(CONSOLE_QUEUE));
  // The module names a family after its service.
  const families = estate.environments.flatMap(({ service }) =>
    unlessOne(holding(plans, "aws_ecs_task_definition", "family", service), service),
  );
  log.check("each family has one task definition", families);
  log.figure("resources to import", summarise(plans).imports);
}

/** Adopts the estate into a project in `folder`, lets the account move on, and imports it again. */
export async function runTrial(account: Account, estate: Estate, folder: string, log: Log): Promise<void> {
  const project = openProject(folder, account);
  const trial = { account, estate, project, log };

  await log.step("Import", async () => {
    await importAccount(trial, []);
    checkNothingMissed(trial);
    checkLiterals(trial);
    await checkFolding(trial);
  });
  await log.step("Plan", () => planImports(trial));
  await log.step("Apply, and delete imports.ts", async () => {
    log.check("the apply writes nothing to the account", await applyStacks(trial));
    deleteImports(project);
  });
  const deployed = await log.step("Deploy twice and upgrade, through the SDK", () => deployAndUpgrade(trial));
  await log.step("Plan after the deploys", async () => {
    log.check("the plan undoes nothing", changesInAws(await planStacks(project)));
  });
  await log.step("Declare and apply a queue, and make another through the SDK", () => addQueues(trial, deployed));
  await log.step("Drift", () => findDrift(trial));
  await log.step("Import again, with --prune", () => importAccount(trial, ["--prune"]));
  await log.step("Final plan", () => planAgain(trial));
}
