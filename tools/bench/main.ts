import { cpus, totalmem } from "node:os";
import { Argument, Command } from "commander";
import { mixed, quotas, subnets } from "./against-terraform";
import { empty } from "./empty";
import { help, size } from "./package";
import { figure, markdown, type Result } from "./report";
import { drift, project, scale, snapshot, type Setup } from "./scale";

const rows: Record<string, (setup: Setup) => Promise<Result>> = {
  empty,
  subnets,
  mixed,
  quotas,
  scale,
  snapshot,
  drift,
  project,
  help,
  size,
};

async function bench(names: string[], { resources, pace }: { resources: number; pace: string }): Promise<void> {
  const results: Result[] = [];
  for (const [name, row] of Object.entries(rows)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.error(`Measuring ${name}`);
    results.push(await row({ size: resources, pace }));
  }
  const machine = `${cpus().length} cores (${cpus()[0]?.model}), ${figure(totalmem() / 2 ** 30)} GB`;
  console.log(
    `${machine}, Node ${process.versions.node}. The large account is read with \`--pace ${pace}\`.\n\n${markdown(results)}`,
  );
}

void new Command("npm run bench --")
  .addArgument(new Argument("[rows...]", "what to measure (default: all)").choices(Object.keys(rows)))
  .option("--resources <count>", "the size of the large account", Number, 50_000)
  .option("--pace <factor>", "the pace at which the large account is read", "off")
  .action(bench)
  .parseAsync();
