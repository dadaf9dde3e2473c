import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newestCatalog } from "../../src/catalog/catalog";
import { upgradeProject } from "../../src/commands/upgrade";
import { runCli, tempFolder } from "../rig";
import { linkModules } from "../rig/modules";
import { compileErrors, synthesize } from "../support/generated";
import { filesIn, queue, resource, stack, write } from "../support/resources";

const newest = newestCatalog().providerVersion;
const change = (directory: string, path: string, edit: (text: string) => string) => {
  const text = readFileSync(join(directory, path), "utf8");
  expect(edit(text)).not.toBe(text);
  writeFileSync(join(directory, path), edit(text));
};
const locked = (name: string, version: string) =>
  `provider "registry.terraform.io/hashicorp/${name}" {\n  version     = "${version}"\n  hashes = [\n    "h1:x=",\n  ]\n}\n`;

test("a project of the first release keeps its edits, its corrections and its synthesis", async () => {
  const directory = join(tempFolder(), "infra");
  cpSync(join(__dirname, "../fixtures/released-project/infra"), directory, { recursive: true });
  change(directory, "package.json", (text) =>
    text
      .replace('"check"', '"cdktf": "cdktf",\n    "plan": "cdktf plan --output cdktf.out",\n    "check"')
      .replaceAll("\n", "\r\n"),
  );
  change(directory, `stacks/${stack}/logs.ts`, (text) => `// Ours.\n${text}`);
  const old = await synthesize(directory, stack);
  const [lock, shared] = [`cdktf.out/stacks/${stack}/.terraform.lock.hcl`, "locks/.terraform.lock.hcl"];
  mkdirSync(join(directory, "locks"));
  writeFileSync(join(directory, lock), locked("aws", "6.25.0"));
  writeFileSync(join(directory, shared), `${locked("aws", "6.25.0")}\n${locked("random", "3.7.2")}`);
  const before = filesIn(directory);

  const dryRun = await runCli(["upgrade", directory, "--offline", "--dry-run"]);
  expect(dryRun.stdout).toMatch(/^-import .* from "cdktf";$/m);
  expect(dryRun.stdout).toMatch(new RegExp(`^\\+.*"${newest}"`, "m"));
  expect(filesIn(directory)).toEqual(before);

  await upgradeProject({ directory, offline: true });
  const after = filesIn(directory);
  expect(after[`stacks/${stack}/logs.ts`]).toContain("// Ours.");
  expect(JSON.parse(after["package.json"]!)).toMatchObject({
    scripts: { cdktf: "cdktn", plan: "cdktn plan --output cdktf.out" },
    engines: { node: ">=22.19" },
    dependencies: { cdktn: "0.24.0", constructs: "10.6.0" },
  });
  expect(after["package.json"]).not.toMatch(/"(@cdktf|cdktf-cli)|[^\r]\n/);
  expect(existsSync(join(directory, lock))).toBe(false);
  expect(after[shared]).toBe(locked("random", "3.7.2"));
  expect(JSON.parse(after["reimport.json"]!)).toMatchObject({
    provider: newest,
    corrections: JSON.parse(before["reimport.json"]!).corrections,
  });

  expect(await compileErrors(directory)).toBe("");
  const now = await synthesize(directory, stack);
  expect(now.terraform.required_providers.aws.version).toBe(newest);
  expect(now.terraform.backend).toEqual(old.terraform.backend);
  const addresses = ({ resource }) =>
    Object.entries(resource)
      .map(([type, all]) => [type, Object.keys(all!).sort()])
      .sort();
  expect(addresses(now)).toEqual(addresses(old));
  expect(now.import).toEqual(old.import);
  expect((await upgradeProject({ directory, offline: true })).files).toEqual([]);
});

describe("a small project", () => {
  const stackFile = "lib/aws-stack.ts";
  function written(target: "cdktf" | "cdktn") {
    const directory = join(tempFolder(), "infra");
    write(directory, [queue("orders")], { settings: { target } });
    return directory;
  }
  async function expectBlocked(directory: string, text: string) {
    const before = filesIn(directory);
    await expect(upgradeProject({ directory })).rejects.toMatchObject({
      code: "upgrade-blocked",
      message: expect.stringContaining(text),
    });
    expect(filesIn(directory)).toEqual(before);
  }

  test("on CDK Terrain stays on its provider until it is upgraded", async () => {
    const directory = written("cdktn");
    write(directory, [queue("mail")], { settings: { target: "cdktn" } });
    expect(filesIn(directory)[stackFile]).toContain('"6.25.0"');
    await upgradeProject({ directory });
    expect(filesIn(directory)[stackFile]).toContain(`"${newest}"`);
  });

  test("whose pin the user changed is left whole until a side is chosen", async () => {
    const directory = written("cdktn");
    change(directory, stackFile, (text) => text.replace('"6.25.0"', '"6.30.0"'));
    await expectBlocked(directory, newest);
    await upgradeProject({ directory, takeNew: [stackFile] });
    expect(filesIn(directory)[stackFile]).toContain(`"${newest}"`);
  });

  test("with another of CDKTF's packages is left whole until that is replaced", async () => {
    const directory = written("cdktf");
    change(directory, "package.json", (text) =>
      text.replace('"cdktf":', '"@cdktf/provider-random": "12.0.0", "cdktf":'),
    );
    appendFileSync(join(directory, "tool.cjs"), 'require("@cdktf/provider-random/lib/pet");\n');
    await expectBlocked(directory, "@cdktn/provider-random");
    change(directory, "package.json", (text) => text.replace("@cdktf/provider-random", "@cdktn/provider-random"));
    await upgradeProject({ directory });
    expect(filesIn(directory)["tool.cjs"]).toBe('require("@cdktn/provider-random/lib/pet");\n');
  });

  test("that is upgraded offline is told which resources may lose a setting", async () => {
    const directory = written("cdktf");
    write(directory, [resource("aws_network_interface", "eni", "eni-1", { subnet_id: "subnet-1" })]);
    expect(await upgradeProject({ directory, offline: true })).toMatchObject({
      unread: [{ id: "eni-1" }],
      hasFindings: true,
    });
  });
});

test("a project in a hand-written app follows that app, once it has moved", async () => {
  const app = tempFolder();
  const core = (name: string) => {
    const dependencies = { [name]: "*", [`@${name}/provider-aws`]: "*" };
    writeFileSync(join(app, "package.json"), JSON.stringify({ dependencies }));
    linkModules(app);
  };
  writeFileSync(join(app, "cdktf.json"), JSON.stringify({ app: "exit 1" }));
  core("cdktf");
  const directory = join(app, "imported");
  write(directory, [queue("orders")], { app: { folder: "imported" } });
  await expect(upgradeProject({ directory: app })).rejects.toMatchObject({ code: "upgrade-blocked" });

  core("cdktn");
  expect(await upgradeProject({ directory: app })).toMatchObject({ to: { provider: newest }, hasFindings: false });
  const code = Object.entries(filesIn(directory)).flatMap(([path, text]) => (path.endsWith(".ts") ? text : []));
  expect(code.join()).toContain('from "@cdktn/provider-aws');
  expect(code.join()).not.toMatch(/from "@?cdktf/);
});
