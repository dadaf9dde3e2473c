import assert from "node:assert";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Placed } from "../../src/model/project";
import { measure, median, newFolder, type Run } from "./measure";
import { expectedTypes, ordinaryMix, resourcesIn, subnetMix } from "./mix";
import { checkedResources, cli } from "./product";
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

async function race(
  account: SyntheticAccount,
  args: string[],
  expected: Record<string, number>,
): Promise<{ ours: Run; theirs: Run }> {
  const runs: Run[] = [];
  let resources: readonly Placed[] = [];
  for (const out of [newFolder(), newFolder(), newFolder()]) {
    runs.push(await cli(["import", "--out", out, ...args], account));
    resources = checkedResources(out, expected);
  }
  return { ours: median(runs), theirs: await generateConfig(resources, account) };
}

export async function subnets(): Promise<Result> {
  const { ours, theirs } = await race(await serve(subnetMix), ["--resources", "subnet"], {
    aws_subnet: subnetMix.subnets,
  });
  const name = `${figure(subnetMix.subnets)} subnets`;
  return {
    runs: { [`${name}: \`import\``]: ours, [`${name}: Terraform`]: theirs },
    targets: [
      { name: `${name}: times faster than Terraform`, value: theirs.seconds / ours.seconds, atLeast: 10 },
      { name: `${name}: requests`, value: ours.requests ?? NaN, atMost: 100 },
    ],
  };
}

export async function mixed(): Promise<Result> {
  const { ours, theirs } = await race(await serve(ordinaryMix), [], expectedTypes(ordinaryMix));
  const name = `${figure(resourcesIn(ordinaryMix))} mixed`;
  return {
    runs: { [`${name}: \`import\``]: ours, [`${name}: Terraform`]: theirs },
    targets: [
      { name: `${name}: times faster than Terraform`, value: theirs.seconds / ours.seconds, atLeast: 5 },
      { name: `${name}: requests`, value: ours.requests ?? NaN, atMost: (theirs.requests ?? NaN) - 1 },
    ],
  };
}
