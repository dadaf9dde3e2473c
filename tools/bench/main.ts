import { cpus, totalmem } from "node:os";
import { Argument, Command } from "commander";
import { mixed, subnets } from "./against-terraform";
import { help, size } from "./package";
import { cli, unpacedCli } from "./product";
import { figure, markdown, type Result } from "./report";
import { drift, project, scale, snapshot, type Setup } from "./scale";

const rows: Record<string, (setup: Setup) => Promise<Result>> = {
  subnets,
  mixed,
  scale,
  snapshot,
  drift,
  project,
  help,
  size,
};

async function bench(names: string[], options: { resources: number; paced?: true }): Promise<void> {
  const results: Result[] = [];
  for (const [name, row] of Object.entries(rows)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.error(`Measuring ${name}`);
    results.push(await row({ size: options.resources, cli: options.paced ? cli : unpacedCli }));
  }
  const machine = `${cpus().length} cores (${cpus()[0]?.model}), ${figure(totalmem() / 2 ** 30)} GB`;
  const pace = `The large account is read ${options.paced ? "with the rate limits on" : "unpaced"}`;
  console.log(`${machine}, Node ${process.versions.node}. ${pace}.\n\n${markdown(results)}`);
}

void new Command("npm run bench --")
  .addArgument(new Argument("[rows...]", "what to measure (default: all)").choices(Object.keys(rows)))
  .option("--resources <count>", "the size of the large account", Number, 50_000)
  .option("--paced", "keep the rate limits on for the large account too, which takes minutes")
  .action(bench)
  .parseAsync();
