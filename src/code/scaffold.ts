import { addedFolder, secretsFile } from "../model/project";
import { buildTools, type Framework } from "./packages";
import { printWidth } from "./print/layout";

/** The files that make the folder a project, whatever it holds. */
export function scaffold(framework: Framework): Record<string, string> {
  return {
    "package.json": pretty(packageJson(framework)),
    "tsconfig.json": tsconfig,
    "cdktf.json": pretty({ language: "typescript", app: "npx tsx main.ts", sendCrashReports: "false" }),
    ".prettierrc.json": prettierConfig,
    ".prettierignore": prettierIgnore,
    ".gitignore": gitignore,
  };
}

function pretty(data: object): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}

function packageJson({ dependencies, cli, node }: Framework): object {
  return {
    name: "infrastructure",
    private: true,
    engines: { node },
    scripts: { check: "tsc --noEmit", synth: "tsx main.ts" },
    dependencies,
    devDependencies: buildTools,
    // The command line has a native module that not every Node version can load, and nothing here depends on it.
    optionalDependencies: cli,
  };
}

const tsconfig = `{
  "compilerOptions": {
    "target": "ES2022",
    "module": "node16",
    "types": ["node"],
    "strict": true,
    "noUnusedLocals": true,
    "noUnusedParameters": true,
    "skipLibCheck": true,
    "noEmit": true
  },
  "include": ["main.ts", "aws", "lib", "stacks"]
}
`;

/** A prettier that runs from a folder further up reads this config, and not the project's .prettierignore. */
const prettierConfig = `{
  "printWidth": ${printWidth},
  "overrides": [{ "files": ["files/**", "functions/**", "handover/**"], "options": { "requirePragma": true } }]
}
`;

const prettierIgnore = `# AWS holds these byte for byte, so formatting one would change a resource.
files/
functions/
handover/

# An import writes these.
REPORT.md
report/
reimport.json
`;

const gitignore = `node_modules
cdktf.out/
.reimport/

# These hold secrets, or may.
${secretsFile}
code/
*.tfstate
*.tfstate.*
`;

/** Above this many resources, main.ts turns off the stack traces of tokens to keep synthesis quick. */
const largeProject = 2500;

const withoutTokenTraces = `// Each token would keep a trace of where it was made, which doubles the cost of a synth. Errors keep their own traces.
Error.captureStackTrace = () => undefined;

`;

/** An imported project's main.ts. */
export function importMain({ core }: Framework, resourceCount: number): string {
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

${resourceCount > largeProject ? withoutTokenTraces : ""}// STACKS=one,another synthesizes only those.
const app = new App();
for (const name of process.env.STACKS?.split(",") ?? entries(stacks, /^[^.]+$/)) addStack(app, name);
app.synth();
`;
}

export function importReadme({ core }: Framework): string {
  return `# Infrastructure

Existing AWS resources, as TypeScript. [REPORT.md](REPORT.md) lists the stacks, and what was imported and what was not.

## Adopt a stack

\`\`\`sh
npm install
npm run check
npm run synth
terraform -chdir=cdktf.out/stacks/STACK init
terraform -chdir=cdktf.out/stacks/STACK plan
\`\`\`

\`npx ${core} synth\` and \`npx ${core} plan STACK\` do the same. The plan should only import. Apply it, delete the
stack's \`imports.ts\`, and apply again. That turns on final snapshots and the like, and writes nothing to AWS.

## What is where

- \`stacks/STACK/\`: the provider in \`stack.ts\`, and the resources by VPC and service. Edit them freely: a later import
  never overwrites an edited file.
- \`aws/\`: the stock resource classes, typed so that a value outside an enum does not compile.
- \`reimport.json\`: which object has which address. Commit it, since a later import needs it.
- \`${secretsFile}\`, if there is one: values that stay out of git. \`cdktf-reimport secrets . --restore\` refills it from AWS.
`;
}
