import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { App, TerraformStack } from "cdktf";

type StackClass = new (app: App, name: string) => TerraformStack;

interface Adoption {
  imports?: { to: string; id: string }[];
  removed?: string[];
}

/** Adds each stack under its name, with its import blocks. STACKS=one,another adds only those. */
export function addStacks(app: App, stacks: Record<string, StackClass>): void {
  const wanted = process.env.STACKS ? process.env.STACKS.split(",") : Object.keys(stacks);
  for (const [name, Stack] of Object.entries(stacks)) {
    if (wanted.includes(name)) addImportBlocks(new Stack(app, name));
  }
  const isUnknown = (name: string) => !app.node.tryFindChild(name);
  app.node.addValidation({
    validate: () => wanted.filter(isUnknown).map((name) => `STACKS names "${name}", and main.ts has no such stack.`),
  });
}

/** The stack's imports.ts is found by its name, so that deleting it needs no other edit. */
function addImportBlocks(stack: TerraformStack): void {
  const folder = join(__dirname, "..", "stacks", stack.node.id);
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => /^imports(-\d+)?\.ts$/.test(name)) : [];
  const adoptions: Adoption[] = files.map((file) => createRequire(__filename)(join(folder, file)));
  const imports = adoptions.flatMap(({ imports = [] }) => imports);
  const removed = adoptions.flatMap(({ removed = [] }) =>
    removed.map((from) => ({ from, lifecycle: { destroy: false } })),
  );
  // One override for all, because importFrom starts Terraform once for each resource.
  if (imports.length > 0) stack.addOverride("import", imports);
  if (removed.length > 0) stack.addOverride("removed", removed);
}
