import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { startAccount } from "../../__tests__/rig";
import { buildEstate, missingCheckouts, servicesWithoutFullGenerators } from "./build";
import { Log, unless } from "./log";
import { shellEnvironment, untilInterrupted } from "./serve";
import { runTrial } from "./trial";

const FEWEST_RESOURCES = 200;
const FEWEST_OTHER_SERVICES = 20;

const command: Command = new Command("npm run estate --")
  .description("Builds an estate on the emulator and tries the product on it. See docs/estate.md.")
  .argument("<modules>", "the folder that holds the checkouts of terraform-aws-modules")
  .option("--serve", "run no trial, and keep the emulator serving until Ctrl-C")
  .option("--keep", "keep the project and the estate's state, as a failed run does")
  .action(main);

async function main(modules: string, options: { serve?: boolean; keep?: boolean }): Promise<void> {
  // npm runs a script in the package's folder, and names the caller's in INIT_CWD.
  const modulesFolder = resolve(process.env.INIT_CWD ?? ".", modules);
  const missing = missingCheckouts(modulesFolder);
  if (missing.length > 0) {
    command.error(`${modulesFolder} lacks ${missing.join(", ")}. Clone them as docs/estate.md shows.`);
  }

  const log = new Log();
  const folder = mkdtempSync(join(tmpdir(), "estate-"));
  const account = await startAccount({ id: "111122223333" });
  console.log(`Working in ${folder}`);
  try {
    const estate = await log.step("Build the estate", async () => {
      const built = await buildEstate(account, modulesFolder, join(folder, "terraform"));
      const { length } = built.resourceTypes;
      log.check(
        `it has at least ${FEWEST_RESOURCES} resources`,
        unless(length >= FEWEST_RESOURCES, `It has ${length}.`),
      );
      const others = servicesWithoutFullGenerators(built);
      log.check(
        `it has at least ${FEWEST_OTHER_SERVICES} services that have no full generator`,
        unless(others.length >= FEWEST_OTHER_SERVICES, `It has ${others.length}.`),
      );
      log.figure("such services", [others.length, ...others].join(" "));
      log.figure("resources built", length);
      log.figure("types", new Set(built.resourceTypes).size);
      return built;
    });
    if (options.serve) {
      console.log(`\nIts state is ${estate.stateFile}. Ctrl-C ends it. To use it, paste this into another shell:\n`);
      console.log(shellEnvironment(account));
      await untilInterrupted();
    } else {
      await runTrial(account, estate, join(folder, "infra"), log);
      console.log(log.failures > 0 ? `\nFailed checks: ${log.failures}.` : "\nEvery check passed.");
    }
  } finally {
    await account.close();
  }
  if (log.failures > 0) process.exitCode = 1;
  else if (!options.keep) rmSync(folder, { recursive: true });
}

void command.parseAsync();
