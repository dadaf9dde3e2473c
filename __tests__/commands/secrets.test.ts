import { appendFileSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Lambda } from "@aws-sdk/client-lambda";
import { SQS } from "@aws-sdk/client-sqs";
import {
  expectCleanImport,
  importProject,
  openProject,
  runCli,
  startAccount,
  tempFolder,
  type Account,
  type Project,
} from "../rig";
import { createFunction, git, holders, secretsCommand, seedReleasedSecrets, trackedFiles } from "../support/secrets";

const moduleOf = (project: Project, type: string) => {
  const { stack, file } = project.manifest().resources.find((resource) => resource.type === type)!;
  return `stacks/${stack}/${file}`;
};
const edit = (project: Project, path: string) => appendFileSync(join(project.dir, path), "// Ours now.\n");
const holding = async (project: Project, value: string) => holders(await trackedFiles(project), value);
const changedFiles = async (project: Project, ...args: string[]) =>
  JSON.parse((await project.reimport(["--json", ...args])).stdout).files;

describe("a new project", () => {
  let account: Account;
  const variables = { COLOUR: "kumquat", LINK: "https://example.com/medlar", QUEUE: "zq-7k2p", LOG_LEVEL: "debug" };
  beforeAll(async () => {
    account = await startAccount();
    await createFunction(account, "pay", variables, "Ask for loquat");
    await account.client(SQS).createQueue({ QueueName: "zq-7k2p", tags: { Note: "Ask for loquat" } });
  });
  afterAll(() => account.close());

  test("choices to reveal and hide are stored, and later runs keep to them", async () => {
    const project = await importProject(account, ["-r", "lambda,sqs", "--style", "flat"]);
    const listed = JSON.parse((await secretsCommand(project, "--json")).stdout);
    expect(listed.hidden).toMatchObject([
      { name: expect.stringMatching(/\/COLOUR$/), argument: "environment.variables.COLOUR", isStored: true },
      { name: expect.stringMatching(/\/LINK\.path$/), file: moduleOf(project, "aws_lambda_function") },
    ]);
    expect(listed.carriers).toEqual({ total: 4, hidden: 2 });

    const misspelt = await secretsCommand(project, "--hide", "descripton");
    expect(misspelt).toMatchObject({ code: 2, stderr: expect.stringContaining('Did you mean "description"?') });
    const chosen = await secretsCommand(
      project,
      "--reveal",
      "COLOUR",
      "*/LINK*",
      "--hide",
      "description",
      "runtime",
      "max_message_size",
    );
    expect(chosen).toMatchObject({ code: 0, stderr: "" });
    expect(await holding(project, "loquat")).toEqual([]);
    expect(project.source()).toContain('COLOUR: "kumquat"');
    expect(project.source()).toContain('"https://example.com/medlar"');
    expect(await changedFiles(project)).toEqual([]);
    const source = project.source();
    expect((await project.reimport(["-r", "lambda"])).source()).toBe(source);
    await expectCleanImport(project);

    edit(project, moduleOf(project, "aws_lambda_function"));
    expect((await secretsCommand(project, "--hide", "COLOUR")).code).toBe(0);
    expect(await holding(project, "kumquat")).toEqual([]);

    // A conflict keeps the value in the user's file, but neither in the stored base nor in the diff.
    const module = moduleOf(project, "aws_lambda_function");
    writeFileSync(join(project.dir, module), project.read(module).replace(/"https:.*medlar"/, "String($&)"));
    const late = await secretsCommand(project, "--hide", "LINK");
    expect(late).toMatchObject({ code: 3, stdout: expect.stringContaining(module) });
    expect(await holding(project, "medlar")).toEqual([module]);
    await project.reimport(["--dry-run"]);
    expect(project.stdout).toMatch(/^\+.*LINK: secret\(/m);
    expect(project.stdout + late.stdout).not.toContain("medlar");
  });

  test("no secret is written where git would track it", async () => {
    const project = await importProject(account, ["-r", "lambda,sqs"]);
    const [ignoreFile, secretsFile] = [join(project.dir, ".gitignore"), join(project.dir, "secrets.json")];
    writeFileSync(ignoreFile, "node_modules\r\nsecrets.json\r\n!*.json");
    expect((await project.reimport()).stdout).toContain("Added to .gitignore");
    await git(project, "init", "-q");
    expect(await changedFiles(project)).toEqual([]);
    expect(await holding(project, "kumquat")).toEqual([]);

    rmSync(ignoreFile);
    rmSync(secretsFile);
    expect((await secretsCommand(project, "--restore")).code).toBe(0);
    expect(project.read("secrets.json")).toContain("kumquat");
    expect(await holding(project, "kumquat")).toEqual([]);

    writeFileSync(secretsFile, "{}");
    await git(project, "add", "-f", "secrets.json");
    for (const refused of [await secretsCommand(project, "--restore"), await project.reimport()])
      expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("git rm") });
    expect(project.read("secrets.json")).toBe("{}");
  });

  test("a value that changes in AWS keeps its name, and one that is gone cannot be restored", async () => {
    const project = await importProject(account, ["-r", "lambda,sqs"]);
    const { COLOUR, ...others } = variables;
    const Variables = { ...others, LINK: "https://example.com/sapote" };
    await account.client(Lambda).updateFunctionConfiguration({ FunctionName: "pay", Environment: { Variables } });
    const drift = await runCli(["drift", project.dir], { account });
    expect(drift).toMatchObject({ code: 3, stdout: expect.stringContaining("LINK.path") });
    expect(drift.stdout).not.toMatch(new RegExp(`sapote|medlar|${COLOUR}`));

    rmSync(join(project.dir, "secrets.json"));
    const restored = await secretsCommand(project, "--restore");
    expect(restored).toMatchObject({ code: 3, stdout: expect.stringMatching(/Could not be restored:\n.*COLOUR/) });
    expect(Object.values(JSON.parse(project.read("secrets.json")))).toEqual(["sapote"]);
  });
});

describe("a project of the first release", () => {
  let account: Account;
  const leaked = ["marzipan", "gooseberry", "tamarind", "persimmon"];
  beforeAll(async () => {
    account = await startAccount({ id: "111122223333" });
    await seedReleasedSecrets(account);
  });
  afterAll(() => account.close());

  function released() {
    const dir = join(tempFolder(), "infra");
    cpSync(join(__dirname, "../fixtures/released-secrets"), dir, { recursive: true });
    return openProject(dir, account);
  }

  test("has its values moved out, also of what the run cannot read, and its entries keep their names", async () => {
    const project = released();
    for (const value of leaked) expect(await holding(project, value)).toContain("reimport.json");
    const entries = JSON.parse(project.read("secrets.json"));
    const allow = account.deny("ssm:DescribeParameters");
    await project.reimport();
    allow();
    expect(project.stdout).toMatch(/rotate[^]*DB_PW/);
    for (const value of leaked) {
      expect(await holding(project, value)).toEqual([]);
      expect(project.stdout + project.stderr).not.toContain(value);
    }
    expect(JSON.parse(project.read("secrets.json"))).toMatchObject(entries);
    await expectCleanImport(await project.reimport());
    expect(await changedFiles(project)).toEqual([]);
  });

  test("has its values moved out of edited files too, with a base from git", async () => {
    const project = released();
    await git(project, "init", "-q");
    await git(project, "add", "stacks");
    await git(project, "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "Adopt");
    const edited = ["aws_lambda_function", "aws_launch_configuration"].map((type) => moduleOf(project, type));
    for (const path of edited)
      writeFileSync(join(project.dir, path), project.read(path).replace("\nexport function", "\n// Ours.$&"));
    expect(JSON.parse((await project.reimport(["--json"])).stdout)).toMatchObject({
      heldBack: [],
      secrets: { stillHeld: [] },
    });
    for (const value of leaked) expect(await holding(project, value)).toEqual([]);
    for (const path of edited) expect(project.read(path)).toContain("// Ours.");

    rmSync(join(project.dir, "secrets.json"));
    expect((await secretsCommand(project, "--restore")).code).toBe(0);
    expect((await project.plan()).problems).toEqual([]);
  });
});
