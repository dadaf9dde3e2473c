import assert from "node:assert";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Placed } from "../../src/model/project";
import { measure, median, newFolder, type Run } from "./measure";
import { expectedTypes, ordinaryMix, subnetMix } from "./mix";
import { checkedResources, cli, unpacedCli } from "./product";
import { figure, type Result } from "./report";
import { serve, type SyntheticAccount } from "./server";

/** Terraform's own generator, handed every id. */
async function generateConfig(resources: readonly Placed[], account: SyntheticAccount): Promise<Run> {
  const cwd = newFolder();
  const blocks = resources.map(
    ({ type, address, importId }) => `import {\nto = ${type}.${address}\nid = "${importId}"\n}\n`,
  );
  writeFileSync(join(cwd, "main.tf"), `provider "aws" {\ns3_use_path_style = true\n}\n${blocks.join("")}`);
  // It exits with 1 when the provider rejects the config that it has generated, as it does for every subnet.
  const command = ["terraform", "plan", "-no-color", "-generate-config-out=generated.tf"];
  const run = await measure(command, { cwd, account, exitCodes: [0, 1] });
  const file = join(cwd, "generated.tf");
  const generated = existsSync(file) ? readFileSync(file, "utf8").match(/^resource "/gm)?.length : 0;
  assert(generated === resources.length, `Terraform generated ${generated} of ${resources.length}:\n${run.stderr}`);
  return run;
}

/** The middle one of several imports, and the resources that each wrote. */
async function timedImport(
  run: (args: string[]) => Promise<Run>,
  expected: Record<string, number>,
  repeats = 3,
): Promise<{ ours: Run; resources: readonly Placed[] }> {
  const runs: Run[] = [];
  let resources: readonly Placed[] = [];
  while (runs.length < repeats) {
    const out = newFolder();
    runs.push(await run(["import", "--out", out]));
    resources = checkedResources(out, expected);
  }
  return { ours: median(runs), resources };
}

export async function subnets(): Promise<Result> {
  const account = await serve(subnetMix);
  const { ours, resources } = await timedImport((args) => cli([...args, "--resources", "subnet"], account), {
    aws_subnet: subnetMix.subnets,
  });
  const theirs = await generateConfig(resources, account);
  const name = `${figure(resources.length)} subnets`;
  return {
    runs: { [`${name}: \`import\``]: ours, [`${name}: Terraform`]: theirs },
    targets: [
      { name: `${name}: times faster than Terraform`, value: theirs.seconds / ours.seconds, atLeast: 10 },
      { name: `${name}: requests`, value: ours.requests ?? NaN, atMost: 100 },
    ],
  };
}

export async function mixed(): Promise<Result> {
  const account = await serve(ordinaryMix);
  const expected = expectedTypes(ordinaryMix);
  const { ours, resources } = await timedImport((args) => cli(args, account), expected, 1);
  const { ours: unpaced } = await timedImport((args) => unpacedCli(args, account), expected, 1);
  const theirs = await generateConfig(resources, account);
  const name = `${figure(resources.length)} mixed`;
  return {
    runs: { [`${name}: \`import\``]: ours, [`${name}: \`import\`, unpaced`]: unpaced, [`${name}: Terraform`]: theirs },
    targets: [
      { name: `${name}: times faster than Terraform`, value: theirs.seconds / ours.seconds, atLeast: 5 },
      { name: `${name}, unpaced: times faster than Terraform`, value: theirs.seconds / unpaced.seconds },
      { name: `${name}: requests`, value: ours.requests ?? NaN, atMost: (theirs.requests ?? NaN) - 1 },
    ],
  };
}
