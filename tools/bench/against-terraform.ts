import assert from "node:assert";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Placed } from "../../src/model/project";
import { measure, median, newFolder, type Run } from "./measure";
import { expectedTypes, ordinaryMix, resourcesIn, subnetMix } from "./mix";
import { checkedResources, cli, fullTypes } from "./product";
import { figure, type Result, type Target } from "./report";
import { serve, type SyntheticAccount } from "./server";

const rounds = 5;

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

interface Imported {
  readonly run: Run;
  readonly resources: readonly Placed[];
}

async function imported(
  account: SyntheticAccount,
  flags: string[],
  expected: Record<string, number>,
): Promise<Imported> {
  const out = newFolder();
  const run = await cli(["import", "--out", out, ...flags], account);
  return { run, resources: checkedResources(out, expected) };
}

/** The tools take turns, so that a slow spell of the machine strikes both. Gives the median run of each. */
async function sideBySide(
  account: SyntheticAccount,
  flags: string[],
  expected = expectedTypes(account.mix),
): Promise<{ ours: Run; theirs: Run }> {
  const ours: Run[] = [];
  const theirs: Run[] = [];
  while (theirs.length < rounds) {
    const { run, resources } = await imported(account, flags, expected);
    ours.push(run);
    theirs.push(await generateConfig(resources, account));
  }
  return { ours: median(ours), theirs: median(theirs) };
}

function faster(name: string, ours: Run, theirs: Run): Target {
  return { name: `${name}: times faster than Terraform`, value: theirs.seconds / ours.seconds };
}

export async function subnets(): Promise<Result> {
  const expected = { aws_subnet: subnetMix.subnets };
  const { ours, theirs } = await sideBySide(await serve(subnetMix), ["--resources", "subnet"], expected);
  const name = `${figure(subnetMix.subnets)} subnets`;
  return {
    runs: { [`${name}: \`import\``]: ours, [`${name}: Terraform`]: theirs },
    targets: [
      { ...faster(name, ours, theirs), atLeast: 10 },
      { name: `${name}: requests`, value: ours.requests ?? NaN, atMost: 100 },
    ],
  };
}

export async function mixed(): Promise<Result> {
  const account = await serve(ordinaryMix);
  const { ours: unpaced, theirs } = await sideBySide(account, [...fullTypes, "--pace", "off"]);
  const { run: paced } = await imported(account, fullTypes, expectedTypes(ordinaryMix));
  const name = `${figure(resourcesIn(ordinaryMix))} mixed`;
  return {
    runs: {
      [`${name}: \`import\``]: paced,
      [`${name}: \`import --pace off\``]: unpaced,
      [`${name}: Terraform`]: theirs,
    },
    targets: [
      { ...faster(name, paced, theirs), atLeast: 5 },
      { ...faster(`${name}, \`--pace off\``, unpaced, theirs), atLeast: 5 },
      { name: `${name}: requests`, value: paced.requests ?? NaN, atMost: (theirs.requests ?? NaN) - 1 },
    ],
  };
}

/** The mixed account on a server that throttles as AWS does. */
export async function quotas(): Promise<Result> {
  const account = await serve(ordinaryMix, { withQuotas: true });
  const { run: ours, resources } = await imported(account, fullTypes, expectedTypes(ordinaryMix));
  const throttled = account.throttled.length;
  const theirs = await generateConfig(resources, account);
  const name = `${figure(resources.length)} mixed, with quotas`;
  return {
    runs: { [`${name}: \`import\``]: ours, [`${name}: Terraform`]: theirs },
    targets: [
      faster(name, ours, theirs),
      { name: `${name}: our requests throttled`, value: throttled, atMost: 0 },
      { name: `${name}: Terraform's requests throttled`, value: account.throttled.length - throttled },
    ],
  };
}
