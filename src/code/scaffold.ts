import { secretsFile } from "../model/project";
import type { Settings } from "../model/selection";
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

const foldedFiles = `- \`constructs/\`, if there is one: what several environments or services share, once.
- \`constants.ts\`: the accounts, the region, and the values that several files use.
- \`lib/aws-stack.ts\`: the provider and the backend of every stack.
`;

export function importReadme({ core }: Framework, { style }: Settings): string {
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

- \`stacks/STACK/\`: \`stack.ts\`, and the resources by VPC and service. Edit them freely: a later import
  merges its changes with yours.
${style === "flat" ? "" : foldedFiles}- \`aws/\`: the stock resource classes, typed so that a value outside an enum does not compile.
- \`reimport.json\`: which object has which address. Commit it, since a later import needs it.
- \`${secretsFile}\`, if there is one: values that stay out of git. \`cdktf-reimport secrets . --restore\` refills it from AWS.
`;
}
