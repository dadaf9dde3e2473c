import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { SQS } from "@aws-sdk/client-sqs";
import { newestCatalog } from "../../src/catalog/catalog";
import { repoRoot } from "../../tools/rig/provision";
import { terrainFolder, terrainNodeBin } from "../../tools/rig/terrain";
import { run, runCli, startAccount, tempFolder, type Account } from "../rig";
import { applyStack } from "../rig/terraform";
import { filesIn } from "../support/resources";

let account: Account;

const url = (name: string) => `https://sqs.us-east-1.amazonaws.com/${account.id}/${name}`;
const read = (app: string, path: string) => readFileSync(join(app, path), "utf8");

function write(app: string, files: Record<string, string | object>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(app, path)), { recursive: true });
    writeFileSync(join(app, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return app;
}

function edit(app: string, path: string, from: string | RegExp, to: string) {
  expect(read(app, path)).toMatch(from);
  write(app, { [path]: read(app, path).replace(from, to) });
}

/** An app whose provider has default tags and a region of its own. */
function newApp({ core = "cdktf", bindings = "@cdktf/provider-aws/lib", packages = repoRoot } = {}) {
  const dependencies = { [core]: "*", ...(bindings.startsWith("@") && { [dirname(bindings)]: "*" }) };
  const app = write(tempFolder(), {
    "cdktf.json": { language: "typescript", app: "tsx main.ts" },
    "package.json": { dependencies },
    "main.ts": `import { AwsProvider } from "${bindings}/provider";
import { SqsQueue } from "${bindings}/sqs-queue";
import { App, TerraformStack } from "${core}";

class Shop extends TerraformStack {
  constructor(scope: App, id: string) {
    super(scope, id);
    new AwsProvider(this, "aws", { region: "eu-west-1", defaultTags: [{ tags: { Owner: "platform" } }] });
  }
}

const app = new App();
new Shop(app, "shop");
const mailing = new TerraformStack(app, "mailing");
new AwsProvider(mailing, "aws", { region: "us-east-1" });
new SqsQueue(mailing, "orders", { namePrefix: "applied" });
new SqsQueue(mailing, "declared", { name: "declared" });
app.synth();
`,
    "terraform.mailing.tfstate": {
      version: 4,
      lineage: "mailing",
      resources: [
        {
          mode: "managed",
          type: "aws_sqs_queue",
          name: "orders",
          provider: 'provider["registry.terraform.io/hashicorp/aws"]',
          instances: [{ attributes: { id: url("applied"), url: url("applied"), name: "applied" } }],
        },
      ],
    },
  });
  symlinkSync(join(packages, "node_modules"), join(app, "node_modules"));
  return app;
}

async function json(args: string[], env?: NodeJS.ProcessEnv) {
  const ran = await runCli([...args, "--json"], { account, env });
  return { code: ran.code, stderr: ran.stderr, ...(ran.stdout && JSON.parse(ran.stdout)) };
}

const importInto = (app: string, env?: NodeJS.ProcessEnv) =>
  json(["import", "--into", app, "-r", "sqs", "--no-validate"], env);

function wire(app: string, importLine: string, statement: string) {
  edit(app, "main.ts", /^([^]*?)\n {2}}\n/, `${importLine}\n$1\n    ${statement}\n  }\n`);
}

beforeAll(async () => {
  account = await startAccount();
  const sqs = account.client(SQS);
  await sqs.createQueue({ QueueName: "orders", Attributes: { DelaySeconds: "5" }, tags: { Team: "pay" } });
  await sqs.createQueue({ QueueName: "mail", tags: { Team: "pay", Owner: "post" } });
  for (const QueueName of ["applied", "declared"]) await sqs.createQueue({ QueueName });
});
afterAll(() => account.close());

test.each([
  ["an older provider", "5.100.0", {}, /version 5\.100\.0 of the AWS provider.*Upgrade the app's provider/],
  ["a later major version", "7.0.0", {}, /version 7\.0\.0 of the AWS provider.*Upgrade cdktf-reimport/],
  ["no bindings", undefined, {}, /no bindings for the AWS provider/],
  ["another language", "6.25.0", { language: "python" }, /it is in python/],
  ["a failing synthesis", "6.25.0", { app: "echo Broken >&2; exit 1" }, /does not synthesize[^]*Broken/],
])("an app with %s is refused, and nothing is written", async (_, version, settings, message) => {
  const app = write(newApp({ bindings: "./.gen/providers/aws" }), {
    "cdktf.json": { app: "true", ...settings },
    ...(version && {
      ".gen/versions.json": { "registry.terraform.io/hashicorp/aws": version },
      ".gen/providers/aws/index.ts": "",
    }),
  });
  const before = filesIn(app);
  expect(await importInto(app)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  expect(filesIn(app)).toEqual(before);
});

test("the code uses generated bindings, and the catalog of their version, in an app for CDK Terrain", async () => {
  const app = newApp({ core: "cdktn", bindings: "./.gen/providers/aws", packages: terrainFolder });
  write(app, { ".gen/versions.json": { "registry.terraform.io/hashicorp/aws": "6.999.0" } });
  mkdirSync(join(app, ".gen/providers"));
  // The prebuilt package has the same modules as those that `cdktn get` takes minutes to write.
  symlinkSync(join(terrainFolder, "node_modules/@cdktn/provider-aws/lib"), join(app, ".gen/providers/aws"));
  const env = { PATH: [terrainNodeBin, account.env.PATH].join(delimiter) };

  const { code, wiring } = await importInto(app, env);
  expect(code).toBe(0);
  expect(Object.values(filesIn(join(app, "imported"))).join("")).not.toMatch(/from "(@cdkt|cdktf)/);
  expect(read(app, "imported/reimport.json")).toContain(`"${newestCatalog().providerVersion}"`);
  wire(app, wiring[0].importLine, wiring[0].statement);
  const synthesis = await run("node_modules/.bin/tsx", ["main.ts"], { cwd: app, env: { ...account.env, ...env } });
  expect(synthesis).toMatchObject({ code: 0 });
  expect(JSON.parse(read(app, "cdktf.out/stacks/shop/cdk.tf.json")).import).toEqual([
    { to: "aws_sqs_queue.mail", id: url("mail") },
    { to: expect.stringMatching(/^aws_sqs_queue\.orders./), id: url("orders") },
  ]);
});

test("an app adopts what it does not manage yet, and is kept up to date", async () => {
  const app = newApp();
  const before = filesIn(app);
  const { code, stdout } = await runCli(["import", "--into", app, "-r", "sqs", "--no-validate"], { account });
  expect(code).toBe(0);
  const appsOwn = Object.entries(filesIn(app)).filter(([path]) => !path.startsWith("imported/"));
  expect(Object.fromEntries(appsOwn)).toEqual(before);
  const { resources, ledger } = JSON.parse(read(app, "imported/reimport.json"));
  expect(resources.map(({ importId }) => importId)).toEqual([url("mail"), url("orders")]);
  expect(ledger).toMatchObject([
    { id: url("applied"), reason: expect.stringContaining("aws_sqs_queue.orders") },
    { id: url("declared"), reason: expect.stringContaining("aws_sqs_queue.declared") },
  ]);

  const [, importLine, statement] = /^ +(import .*)\n +(new .*)$/m.exec(stdout)!;
  wire(app, importLine!, statement!);
  expect(await json(["verify", app])).toMatchObject({ code: 0, problems: [], stacks: [{ name: "shop", imports: 2 }] });
  await applyStack(join(app, "cdktf.out/stacks/shop"), account);
  const sqs = account.client(SQS);
  expect((await sqs.listQueueTags({ QueueUrl: url("orders") })).Tags).toEqual({ Team: "pay" });

  const folder = `imported/stacks/${resources[0].stack}`;
  const file = `${folder}/${resources[0].file}`;
  rmSync(join(app, folder, "imports.ts"));
  edit(app, file, 'name: "mail",', 'name: ["ma", "il"].join(""),');
  await sqs.setQueueAttributes({ QueueUrl: url("orders"), Attributes: { DelaySeconds: "9" } });
  await sqs.createQueue({ QueueName: "refunds", Attributes: { FifoQueue: "false", VisibilityTimeout: "77" } });
  expect(await json(["drift", app])).toMatchObject({
    code: 3,
    new: [{ id: url("refunds") }],
    changed: [{ id: url("orders") }],
    findings: [],
  });
  expect(await importInto(app)).toMatchObject({ code: 0, added: [{ id: url("refunds") }], wiring: [] });
  expect(read(app, file)).toMatch(/\["ma", "il"\][^]*delaySeconds: 9/);
  expect(read(app, `${folder}/imports.ts`).match(/https:[^"]+/g)).toEqual([url("refunds")]);

  edit(app, "main.ts", statement!, "");
  const { findings } = await json(["drift", app]);
  expect(findings.filter(({ message }) => /DESTROY.*stacks\/shop state rm/.test(message))).toHaveLength(2);
});
