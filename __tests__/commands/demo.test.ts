import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pinnedCompiler } from "../../tools/rig/compiler";
import { repoRoot } from "../../tools/rig/provision";
import { run, runCli, tempFolder } from "../rig";
import { envFor } from "../rig/env";
import { compileErrors, synthesize, unformatted } from "../support/generated";
import { filesIn } from "../support/resources";
import { differencesFromFlat } from "../support/styles";

const directory = join(tempFolder(), "demo");
let files: Record<string, string>;

beforeAll(async () => {
  expect(
    (
      await runCli(["demo", "--out", directory], {
        env: { AWS_ACCESS_KEY_ID: undefined, AWS_REGION: undefined, PATH: "" },
      })
    ).code,
  ).toBe(0);
  files = filesIn(directory);
});

test("the demo's project compiles with the compiler that it names, and prettier leaves it as it is", async () => {
  expect(await Promise.all([compileErrors(directory, [pinnedCompiler, ["--noEmit"]]), unformatted(directory)])).toEqual(
    ["", ""],
  );
});

test("the demo's project gives the same values at the same addresses as the flat style", async () => {
  await synthesize(directory, "prod");
  expect(await differencesFromFlat(directory)).toEqual([]);
});

test("the report names the file that creates each resource", () => {
  const rows = [...files["REPORT.md"]!.matchAll(/^\| `aws_(\w+)\.\w+` \| .* \| (\S+\.ts)[^|]* \|$/gm)];
  expect(rows.length).toBeGreaterThan(400);
  const creates = (path: string, type: string) =>
    files[path]?.toLowerCase().includes(`new ${type.replaceAll("_", "")}`);
  expect(rows.filter(([, type, path]) => !creates(path!, type!)).map(([row]) => row)).toEqual([]);
});

test("it shows the four faults that other importers have", () => {
  const code = Object.entries(files)
    .flatMap(([path, text]) => (/^(constructs|stacks)\//.test(path) ? text : []))
    .join("");
  for (const evidence of [
    "InterfaceType is nat_gateway",
    "InterfaceType is load_balancer",
    "InterfaceType is lambda",
    "| FSx |",
  ]) {
    expect(files["REPORT.md"]).toContain(evidence);
  }
  expect(code).not.toMatch(/interfaceType|AmazonFSx:/);
  expect(code).toContain('privateIpList: ["10.40.10.90", "10.40.10.21", "10.40.10.20"]');
  expect(/targetType: "lambda",[^;]*/.exec(code)![0]).not.toMatch(/port|protocol:/);
});

test("the root cdktf.json synthesizes the committed copy", async () => {
  const { app } = JSON.parse(readFileSync(join(repoRoot, "cdktf.json"), "utf8"));
  const CDKTF_OUTDIR = tempFolder();
  expect((await run("sh", ["-c", app], { cwd: repoRoot, env: { ...process.env, CDKTF_OUTDIR } })).code).toBe(0);
  expect(readdirSync(join(CDKTF_OUTDIR, "stacks"))).toEqual(readdirSync(join(directory, "stacks")));
});

test("the packed package runs the demo and the library with nothing else installed", async () => {
  const folder = tempFolder();
  const options = { cwd: folder, env: await envFor("http://127.0.0.1:1") };
  expect((await run("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], { cwd: repoRoot })).code).toBe(
    0,
  );
  const installed = join(folder, "node_modules", "cdktf-reimport");
  mkdirSync(installed, { recursive: true });
  await run(
    "tar",
    ["xzf", readdirSync(folder).find((name) => name.endsWith(".tgz"))!, "-C", installed, "--strip-components=1"],
    options,
  );

  await run(process.execPath, [join(installed, "bin/cdktf-reimport.js"), "demo", "--out", "cli"], options);
  expect(filesIn(join(folder, "cli"))).toEqual(files);
  const fromSnapshot = ["shop", "account"].map((name) => join(installed, `demo/${name}.snapshot.json`));
  const program = `require("cdktf-reimport").importAccount(${JSON.stringify({ out: "library", fromSnapshot })})`;
  await run(process.execPath, ["-e", program], options);
  expect(filesIn(join(folder, "library"))).toEqual(files);

  writeFileSync(
    join(folder, "use.mts"),
    `import { importAccount } from "cdktf-reimport";
const imported: number = (await importAccount({ out: "x", regions: ["eu-west-1"] })).counts.imported;
await importAccount({ out: "x", target: "pulumi" });`,
  );
  const tsc = await run(
    join(repoRoot, "node_modules/.bin/tsc"),
    ["--noEmit", "--strict", "--module", "nodenext", "use.mts"],
    options,
  );
  expect(tsc.stdout.trim().split("\n")).toEqual([expect.stringMatching(/^use\.mts\(3,.*"pulumi".*"cdktn"/)]);
});
