import assert from "node:assert";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Placed } from "../../src/model/project";
import { measure, median, newFolder, type Run } from "./measure";
import { expectedInFirstVpc, expectedTypes, ordinaryMix, resourcesIn, subnetMix } from "./mix";
import { checkedResources, cli } from "./product";
import { floorOf } from "./quotas";
import { figure, type Result, type Target } from "./report";
import { serve, type SyntheticAccount } from "./server";
import { id } from "./services/ec2";
import type { Setup } from "./setup";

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
  if (flags.includes("--validate")) assert.doesNotMatch(run.stderr, /has not validated/);
  return { run, resources: checkedResources(out, expected) };
}

/** Leaves an import with the work of reading the account and writing the code. */
const unvalidated = "--no-validate";

/** The tools take turns, so that a slow spell of the machine strikes both. Gives the median run of each. */
async function inTurns<Name extends string>(
  account: SyntheticAccount,
  variants: Record<Name, string[]>,
  expected: Record<string, number>,
  rounds: number,
): Promise<(name: Name | "terraform") => Run> {
  const runs: { name: string; run: Run }[] = [];
  for (let round = 0; round < rounds; round++) {
    let resources: readonly Placed[] = [];
    for (const [name, flags] of Object.entries<string[]>(variants)) {
      const made = await imported(account, flags, expected);
      resources = made.resources;
      runs.push({ name, run: made.run });
    }
    runs.push({ name: "terraform", run: await generateConfig(resources, account) });
  }
  return (name) => median(runs.filter((one) => one.name === name).map(({ run }) => run));
}

function faster(name: string, ours: Run, theirs: Run): Target {
  return { name: `${name}: times faster than Terraform`, value: theirs.seconds / ours.seconds };
}

const onlySubnets = ["--resources", "subnet"];
const subnetCount = { aws_subnet: subnetMix.subnets };

export async function subnets({ rounds }: Setup): Promise<Result> {
  const variants = { bare: [...onlySubnets, unvalidated], validated: [...onlySubnets, "--validate"] };
  const run = await inTurns(await serve(subnetMix), variants, subnetCount, rounds);
  const name = `${figure(subnetMix.subnets)} subnets`;
  return {
    runs: {
      [`${name}: \`import\``]: run("bare"),
      [`${name}: \`import\`, validated`]: run("validated"),
      [`${name}: Terraform`]: run("terraform"),
    },
    targets: [
      { ...faster(name, run("bare"), run("terraform")), atLeast: 12 },
      faster(`${name}, validated`, run("validated"), run("terraform")),
    ],
  };
}

/** The subnets again, read as a listed type is. */
export async function provider({ rounds }: Setup): Promise<Result> {
  const variants = { ours: [...onlySubnets, "--read-with", "provider", unvalidated] };
  const run = await inTurns(await serve(subnetMix), variants, subnetCount, rounds);
  const name = `${figure(subnetMix.subnets)} provider-read`;
  return {
    runs: { [`${name}: \`import\``]: run("ours"), [`${name}: Terraform`]: run("terraform") },
    targets: [{ ...faster(name, run("ours"), run("terraform")), atLeast: 1 }],
  };
}

export async function mixed(): Promise<Result> {
  const variants = { bare: ["--pace", "off", unvalidated], validated: ["--pace", "off", "--validate"] };
  const run = await inTurns(await serve(ordinaryMix), variants, expectedTypes(ordinaryMix), 1);
  const name = `${figure(resourcesIn(ordinaryMix))} mixed`;
  return {
    runs: {
      [`${name}: \`import --pace off\``]: run("bare"),
      [`${name}: \`import --pace off\`, validated`]: run("validated"),
      [`${name}: Terraform`]: run("terraform"),
    },
    targets: [
      { ...faster(`${name}, \`--pace off\``, run("bare"), run("terraform")), atLeast: 5 },
      faster(`${name}, \`--pace off\`, validated`, run("validated"), run("terraform")),
    ],
  };
}

interface Paced extends Imported {
  readonly throttled: number;
  /** The least time in which the server's quotas let these requests through. */
  readonly floor: number;
}

/** An import at the default pace, on a fresh server that throttles as AWS does. */
async function paced(flags: string[], expected: Record<string, number>): Promise<Paced> {
  const account = await serve(ordinaryMix, { withQuotas: true });
  const made = await imported(account, flags, expected);
  return { ...made, throttled: account.throttled.length, floor: floorOf(account.requests) };
}

const underQuotas = `${figure(resourcesIn(ordinaryMix))} mixed, with quotas`;

export async function floor({ rounds }: Setup): Promise<Result> {
  const whole = await paced([unvalidated], expectedTypes(ordinaryMix));
  const vpcs: Paced[] = [];
  for (let round = 0; round < rounds; round++)
    vpcs.push(await paced(["--vpc", id("vpc", 0), unvalidated], expectedInFirstVpc(ordinaryMix)));
  const one = {
    run: median(vpcs.map(({ run }) => run)),
    throttled: Math.max(...vpcs.map(({ throttled }) => throttled)),
  };
  return {
    runs: { [`${underQuotas}: \`import\``]: whole.run, [`${underQuotas}: \`import --vpc\``]: one.run },
    targets: [
      { name: `${underQuotas}: the floor, in seconds`, value: whole.floor },
      { name: `${underQuotas}: times the floor`, value: whole.run.seconds / whole.floor, atMost: 1.15 },
      { name: `${underQuotas}: our requests throttled`, value: whole.throttled + one.throttled, atMost: 0 },
      { name: "One VPC of those: share of the whole time", value: one.run.seconds / whole.run.seconds, atMost: 0.1 },
    ],
  };
}

export async function quotas(): Promise<Result> {
  const ours = await paced(["--validate"], expectedTypes(ordinaryMix));
  const account = await serve(ordinaryMix, { withQuotas: true });
  const theirs = await generateConfig(ours.resources, account);
  return {
    runs: { [`${underQuotas}: \`import\`, validated`]: ours.run, [`${underQuotas}: Terraform`]: theirs },
    targets: [
      { ...faster(`${underQuotas}, validated`, ours.run, theirs), atLeast: 2 },
      { name: `${underQuotas}, validated: our requests throttled`, value: ours.throttled, atMost: 0 },
      { name: `${underQuotas}: Terraform's requests throttled`, value: account.throttled.length },
    ],
  };
}
