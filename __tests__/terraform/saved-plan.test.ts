import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SQS } from "@aws-sdk/client-sqs";
import { zipSync } from "fflate";
import { importsOnlyPlan } from "../../src/terraform/saved-plan";
import { tuning } from "../../src/terraform/tuning";
import { importProject, runCli, startAccount, tempFolder } from "../rig";
import { watchedTerraform } from "../support/watched-terraform";

test("the provider starts again only for a plan that does more than import, and --pace bounds its reads", async () => {
  const account = await startAccount();
  const sqs = account.client(SQS);
  const urls = [];
  for (const QueueName of ["orders", "refunds", "returns", "invoices"])
    urls.push((await sqs.createQueue({ QueueName, Attributes: { DelaySeconds: "5" } })).QueueUrl);
  const terraform = await watchedTerraform();
  const starts = () => terraform.commands().flatMap((line) => /^(plan|show)\b/.exec(line)?.[0] ?? []);
  const flags = ["--terraform", terraform.path];
  const project = await importProject(account, ["-r", "aws_sqs_queue", "--read-with", "provider", ...flags]);
  expect([project.code, starts()]).toEqual([0, ["plan"]]);
  expect(project.source()).toMatch(/for \(const[^]*delaySeconds: 5/);

  const verify = async () =>
    JSON.parse((await runCli(["verify", project.dir, "--json", "--pace", "0.1", ...flags], { account })).stdout);
  expect(await verify()).toMatchObject({ passed: true, stacks: [{ imports: 4 }] });
  expect(starts()).toEqual(["plan", "plan"]);
  expect(terraform.commands().at(-1)).toMatch(/ -parallelism=1\b/);

  await sqs.setQueueAttributes({ QueueUrl: urls[0], Attributes: { DelaySeconds: "9" } });
  const { problems } = await verify();
  expect(starts()).toEqual(["plan", "plan", "plan", "show"]);
  expect(problems).toMatchObject([{ code: "would-change", arguments: [{ path: "delay_seconds", live: "9" }] }]);
  // The queue is a row of a loop, and has no statement of its own.
  expect(project.read(problems[0].file)).toContain('"orders"');
  await account.close();
});

describe("a plan is taken for imports only", () => {
  const queue = (name: string) => ({
    mode: "managed",
    type: "aws_sqs_queue",
    name,
    instances: [{ attributes: { name } }],
  });
  const tfstate = Buffer.from(JSON.stringify({ version: 4, resources: [queue("old"), queue("new")] }));
  const change = (name: string, action: string) => ({
    change: { resource: { addr: `aws_sqs_queue.${name}` }, action, importing: { id: name } },
    type: "planned_change",
  });
  const summary = (counts = {}) => ({
    changes: { add: 0, change: 0, import: 1, remove: 0, ...counts },
    type: "change_summary",
  });
  function planOf(lines: object[], bytes: Uint8Array = zipSync({ tfstate })) {
    const file = join(tempFolder(), "plan");
    writeFileSync(file, bytes);
    return importsOnlyPlan(lines.map((line) => JSON.stringify(line)).join("\n"), file);
  }

  test("if its log lists nothing else", () => {
    expect(planOf([change("new", "import"), summary()])?.changes).toMatchObject([
      { address: "aws_sqs_queue.old", change: { actions: ["no-op"], before: { name: "old" }, importing: undefined } },
      {
        address: "aws_sqs_queue.new",
        change: { actions: ["no-op"], after: { name: "new" }, importing: { id: "new" } },
      },
    ]);
  });

  test.each([
    ["it moves a resource", [change("new", "import"), change("old", "move"), summary()]],
    ["it forgets one", [change("new", "import"), change("old", "remove"), summary()]],
    ["it updates what it imports", [change("new", "update"), summary({ change: 1 })]],
    ["its summary counts a change that it does not list", [change("new", "import"), summary({ remove: 1 })]],
    ["its summary counts other imports", [change("new", "import"), summary({ import: 2 })]],
    ["it has no summary", [change("new", "import")]],
    ["its state lacks an import", [change("other", "import"), summary()]],
  ])("but not if %s", (_, lines) => expect(planOf(lines)).toBeUndefined());

  test("but not if its file is encrypted", () => {
    expect(planOf([change("new", "import"), summary()], Buffer.from('{"encrypted_data":"AAAA"}'))).toBeUndefined();
  });
});

test("the user's own settings for Terraform's logs and memory stand", () => {
  expect(tuning({})).toMatchObject({ TF_LOG_SDK: "off", GOGC: "250" });
  expect(tuning({ TF_LOG: "debug", GOGC: "50" })).toEqual({ GOGC: "50" });
});
