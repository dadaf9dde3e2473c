import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { describeLiteral, literalsIn } from "./literals";

const command: Command = new Command("npm run literals --")
  .description("Lists the literals that name a generated project's own resources. See docs/references.md.")
  .argument("<project>", "the folder of a project that has been synthesized")
  .action((project: string) => {
    // npm runs a script in the package's folder, and names the caller's in INIT_CWD.
    const directory = resolve(process.env.INIT_CWD ?? ".", project);
    const stacks = join(directory, "cdktf.out/stacks");
    if (!existsSync(stacks)) command.error(`${stacks} does not exist. Run "npm run synth" in the project first.`);
    const literals = literalsIn(
      directory,
      Object.fromEntries(readdirSync(stacks).map((name) => [name, join(stacks, name)])),
    );
    for (const literal of literals) console.log(describeLiteral(literal));
    const needless = literals.filter(({ excuse }) => !excuse).length;
    console.log(`Literals: ${literals.length}. A reference could replace ${needless}.`);
    if (needless > 0) process.exitCode = 1;
  });

command.parse();
