import { cpus, totalmem } from "node:os";
import { Argument, Command } from "commander";
import { floor, mixed, provider, quotas, subnets } from "./against-terraform";
import { empty } from "./empty";
import { help, size } from "./package";
import { figure, markdown, type Result } from "./report";
import { drift, project, scale, snapshot } from "./scale";
import type { Setup } from "./setup";
import { verify } from "./verify";

const parts: Record<string, (setup: Setup) => Promise<Result>> = {
  floor,
  quotas,
  mixed,
  subnets,
  provider,
  verify,
  empty,
  scale,
  snapshot,
  drift,
  project,
  help,
  size,
};

async function bench(
  names: string[],
  { resources, ...setup }: Omit<Setup, "size"> & { resources: number },
): Promise<void> {
  const results: Result[] = [];
  for (const [name, part] of Object.entries(parts)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.error(`Measuring ${name}, after ${Math.round(process.uptime())} s`);
    try {
      const result = await part({ ...setup, size: resources });
      results.push(result);
      // A run that is cut short has then still shown something.
      console.error(markdown([result]));
    } catch (error) {
      // The other parts take minutes, and are still worth having.
      console.error(`The part ${name} failed, and is left out of the tables.`, error);
      process.exitCode = 1;
    }
  }
  console.error(`Done after ${Math.round(process.uptime())} s`);
  const machine = `${cpus().length} cores (${cpus()[0]?.model}), ${figure(totalmem() / 2 ** 30)} GB`;
  console.log(
    `${machine}, Node ${process.versions.node}. The large account is read with \`--pace ${setup.pace}\`.\n\n${markdown(results)}`,
  );
}

void new Command("npm run bench --")
  .addArgument(new Argument("[parts...]", "what to measure (default: all)").choices(Object.keys(parts)))
  .option("--resources <count>", "the size of the large account", Number, 50_000)
  .option("--pace <factor>", "the pace at which the large account is read", "off")
  .option("--rounds <count>", "how often each run on the subnets, or on one VPC, is repeated", Number, 3)
  .action(bench)
  .parseAsync();
