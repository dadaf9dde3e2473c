import type { Command } from "commander";
import { examples } from "../options";
import { columns, finish } from "../terminal";

export function addTypes(program: Command): void {
  const command = program
    .command("types")
    .description("list the services and types that a scan can find")
    .option("--json", "print them as JSON");
  examples(command, "types").action(async ({ json }: { json?: boolean }) => {
    const types = (await import("../../commands/types")).supportedTypes();
    finish(types, json, () =>
      columns([
        ["SERVICE", "TYPE", "SUPPORT", "PROVEN BY"],
        ...types.map(({ service, type, support, provenBy = "" }) => [service, type, support, provenBy]),
      ]),
    );
  });
}
