import { addedFolder, type Project } from "../model/project";
import { frameworkOf } from "./packages";

/** Above this many resources, main.ts turns off the stack traces of tokens to keep synthesis quick. */
const largeProject = 2500;

const withoutTokenTraces = `// Each token would keep a trace of where it was made, which doubles the cost of a synth. Errors keep their own traces.
Error.captureStackTrace = () => undefined;

`;

/** The main.ts that release 0.1.0 wrote. Its projects keep it, because it loads files that nothing else names. */
export function discoveringMain({ settings, catalog, resources }: Project): string {
  const { core } = frameworkOf(settings, catalog);
  return `import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { App, type TerraformStack } from "${core}";

interface Adoption {
  imports?: { to: string; id: string }[];
  removed?: string[];
}

const load = createRequire(__filename);
const stacks = join(__dirname, "stacks");

function entries(folder: string, pattern: RegExp): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => pattern.test(name)) : [];
}

/** Finds a stack's files by name, so that one can be added or deleted without editing another. */
function addStack(app: App, name: string): void {
  const folder = join(stacks, name);
  const Stack: new (app: App, id: string) => TerraformStack = load(join(folder, "stack.ts")).default;
  const stack = new Stack(app, name);

  const added = join(folder, "${addedFolder.slice(0, -1)}");
  for (const file of entries(added, /\\.ts$/)) load(join(added, file)).default(stack);

  // One override for all, because importFrom starts Terraform once for each resource.
  const adoptions: Adoption[] = entries(folder, /^imports(-\\d+)?\\.ts$/).map((file) => load(join(folder, file)));
  const imports = adoptions.flatMap(({ imports = [] }) => imports);
  const removed = adoptions.flatMap(({ removed = [] }) =>
    removed.map((from) => ({ from, lifecycle: { destroy: false } })),
  );
  if (imports.length > 0) stack.addOverride("import", imports);
  if (removed.length > 0) stack.addOverride("removed", removed);
}

${resources.length > largeProject ? withoutTokenTraces : ""}// STACKS=one,another synthesizes only those.
const app = new App();
for (const name of process.env.STACKS?.split(",") ?? entries(stacks, /^[^.]+$/)) addStack(app, name);
app.synth();
`;
}
