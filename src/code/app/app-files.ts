import { posix } from "node:path";
import type { App } from "../../model/app";
import { fullAddress, secretsFile, stackPath, type Project, type Stack } from "../../model/project";
import { pascalCase } from "../../model/words";
import { adoptionModule, onceAdoptedFunction } from "../lib/adoption-helpers";
import { frameworkOf } from "../packages";
import { importedFile, importedModule } from "./imported-class";

/** The two lines that put one of a project's constructs into a stack of the app. */
export interface Wiring {
  readonly stack: string;
  /** Its path is for a file beside the project's folder. */
  readonly importLine: string;
  /** Twin environments share addresses, so theirs end in a comment that says to keep them in different stacks. */
  readonly statement: string;
}

export function wiringOf({ name, account }: Stack, { accounts, resources }: Project, { folder }: App): Wiring {
  const own = new Set(resources.filter(({ stack }) => stack === name).map(fullAddress));
  const sharing = resources.filter((resource) => resource.stack !== name && own.has(fullAddress(resource)));
  const twins = [...new Set(sharing.map(({ stack }) => stack))].join(" and ");
  const short = accounts.length > 1 ? name : name.replace(`${account}-`, "");
  const className = pascalCase(`imported ${short}`);
  return {
    stack: name,
    importLine: `import ${className} from "./${posix.basename(folder)}/${stackPath(name, "stack")}";`,
    statement: `new ${className}(this, "imported-${short}");${twins && ` // In another stack than ${twins}: they share addresses.`}`,
  };
}

/** The helpers that differ in an app, by their module's path. */
export function appHelpers(project: Project): Record<string, string> {
  // Synthesizing the whole stack to find its import blocks would fix addresses that the app's aspects have yet to set.
  const guard = "      if (Imported.of(resource).hasImportBlock(resource)) return;";
  return {
    [importedModule]: importedFile(project),
    [adoptionModule]: `import { Aspects, type TerraformResource } from "${frameworkOf(project.settings, project.catalog).core}";
import { Imported } from "./imported";

${onceAdoptedFunction(guard)}
`,
  };
}

/** The app has its own of these. */
const leftOut = ["package.json", "tsconfig.json", "cdktf.json"];

/** Fits a project's files to the app whose subfolder they are. */
export function fittedToApp(files: ReadonlyMap<string, string>, project: Project, app: App): Map<string, string> {
  const { provider } = frameworkOf(project.settings, project.catalog);
  const fitted = [...files]
    .filter(([path]) => !leftOut.includes(path))
    .map(([path, text]): [string, string] => {
      if (!path.endsWith(".ts") || path.startsWith("files/")) return [path, text];
      const bound = withBindings(path, text, provider, app);
      return [path, path.startsWith("lib/") ? asHelper(bound, app) : bound];
    });
  return new Map([...fitted, [".gitignore", gitignore], ["README.md", readme(project, app)]]);
}

/** Points a file's imports at the bindings that `cdktf get` wrote, if the app has those. */
function withBindings(path: string, text: string, provider: string, { folder, generated }: App): string {
  if (!generated) return text;
  // The made-up parents keep a path that leaves the app from being cut off at the root.
  const root = "/app".repeat(generated.split("/").length);
  const relative = posix.relative(posix.join(root, folder, posix.dirname(path)), posix.join(root, generated));
  const statement = new RegExp(`^((?:import [\\w$*{}, ]+|\\}) from ")${provider}/lib(?=/)`, "gm");
  return text.replace(statement, (_, start: string) => start + relative);
}

function asHelper(text: string, { folder, isCompiled }: App): string {
  // The compiler may put the JavaScript elsewhere, and leaves the other files behind. An app runs in its own folder.
  const placed = isCompiled ? text.replaceAll('__dirname, ".."', `process.cwd(), ${JSON.stringify(folder)}`) : text;
  // An app's tsconfig.json may leave out Node's types, or name an older library than every supported Node has.
  const references = [
    ...(/"node:|\bBuffer\./.test(text) ? ['/// <reference types="node" />\n'] : []),
    ...(text.includes(".replaceAll(") ? ['/// <reference lib="es2021.string" />\n'] : []),
  ];
  return references.join("") + placed;
}

const gitignore = `.reimport/

# These hold secrets, or may.
${secretsFile}
cdktf.out/
code/

# These are source, whatever the app's own .gitignore says.
!/lib/
!/files/**
`;

function readme(project: Project, app: App): string {
  const wirings = project.stacks.map((stack) => wiringOf(stack, project, app));
  return `# Imported resources

Existing AWS resources, as constructs of this app. [REPORT.md](REPORT.md) lists what was imported and what was not.

## Adopt them

Each folder under \`stacks/\` is one construct. Add it to one of the app's stacks, with an import and a line in its constructor:

\`\`\`ts
${wirings.map(({ importLine, statement }) => `${importLine}\n${statement}`).join("\n\n")}
\`\`\`

The stack's plan should then only import them. Apply it, delete the construct's \`imports.ts\`, and apply again. That turns
on final snapshots and the like, and writes nothing to AWS. From then on, taking a construct out of its stack destroys its
resources, so use \`cdktf-reimport forget\` for that.

## What is where

- \`stacks/\`, and \`constructs/\` if there is one: the resources. Edit them freely: a later import merges with your edits.
- \`lib/imported.ts\`: their provider, which signs in as the app's does, and their import blocks.
- \`aws/\`: the stock resource classes, typed so that a value outside an enum does not compile.
- \`reimport.json\`: which object has which address. Commit it, since a later import needs it.
- \`${secretsFile}\`, if there is one: values that stay out of git. \`cdktf-reimport secrets . --restore\` refills it from AWS.
`;
}
