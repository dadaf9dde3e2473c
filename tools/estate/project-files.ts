import assert from "node:assert";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import spawn from "nano-spawn";
import type { Project } from "../../__tests__/rig";
import { plantedSecrets } from "./planted";

// What a user does with the generated project's files, and what can be counted in them.

const IMPORTS_FILE = /(^|\/)imports(-\d+)?\.ts$/;

/** The user's own git settings could ignore a file that the project forgot to. */
async function git(project: Project, ...args: string[]): Promise<string> {
  const env = { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };
  return (await spawn("git", ["-c", `core.excludesFile=${devNull}`, ...args], { cwd: project.dir, env })).stdout;
}

/** Runs `git add -A`, and returns the text of each tracked file by its path. */
export async function trackedFiles(project: Project): Promise<Map<string, string>> {
  await git(project, "init");
  await git(project, "add", "-A");
  const paths = (await git(project, "ls-files", "-z")).split("\0").filter(Boolean);
  return new Map(paths.map((path) => [path, project.read(path)]));
}

export function leaks(tracked: Map<string, string>): string[] {
  return plantedSecrets.flatMap(({ name, value }) => {
    const paths = [...tracked].filter(([, text]) => text.includes(value)).map(([path]) => path);
    return paths.length > 0 ? [`${name} is in ${paths.join(", ")}`] : [];
  });
}

/** Import blocks go after the first apply, and aws/ and lib/ are the same in every project, so these are left out. */
export function linesOfCode(tracked: Map<string, string>): number {
  const code = [...tracked].filter(([path]) => /^(?!aws\/|lib\/).*\.ts$/.test(path) && !IMPORTS_FILE.test(path));
  return code.reduce((sum, [, text]) => sum + text.split("\n").length - 1, 0);
}

export function hiddenValues(project: Project): number {
  return existsSync(join(project.dir, "secrets.json"))
    ? Object.keys(JSON.parse(project.read("secrets.json"))).length
    : 0;
}

export function deleteImports(project: Project): void {
  const stacks = join(project.dir, "stacks");
  for (const path of readdirSync(stacks, { recursive: true, encoding: "utf8" })) {
    if (IMPORTS_FILE.test(path)) rmSync(join(stacks, path));
  }
}

/** Writes a queue into the stack.ts of a stack that has queues, and returns that stack's name. */
export function declareQueue(project: Project, name: string): string {
  const stack = project.manifest().resources.find(({ type }) => type === "aws_sqs_queue")?.stack;
  assert(stack, "The project has no queue.");
  const file = join(project.dir, "stacks", stack, "stack.ts");
  const generated = readFileSync(file, "utf8");
  const declared = generated.replace(
    /^ *super\([^;]*;$/m,
    `$&\n\n    new OwnQueue(this, "own_queue", { name: "${name}" });`,
  );
  assert(declared !== generated, `${file} has no constructor to add a queue to.`);
  writeFileSync(file, `import { SqsQueue as OwnQueue } from "@cdktf/provider-aws/lib/sqs-queue";\n${declared}`);
  return stack;
}
