import { call, construct, expression, fromCore, imported, method, variable } from "../model/expression";
import { stackPath, type Placed, type Project, type Stack } from "../model/project";
import { bind, run, type Statement } from "../model/statement";
import { map } from "../model/value";
import { pascalCase } from "../model/words";
import { importedClass } from "./app/imported-class";
import { discoveringMain } from "./discovering-main";
import { awsStack } from "./folded/aws-stack";
import { Names, ownTypes } from "./folded/names";
import { importFile } from "./import-file";
import { stacksModule } from "./lib/stack-helpers";
import { frameworkOf } from "./packages";
import { ProjectFiles } from "./project-files";
import { importReadme } from "./scaffold";

/** The files that an imported project has in either style, to which its stacks are then added. */
export function importedProjectFiles(project: Project): ProjectFiles {
  const framework = frameworkOf(project.settings, project.catalog);
  if (project.app)
    return new ProjectFiles({ ...framework, substitutes: new Map([[awsStack.name, importedClass]]) }, {});
  const files = new ProjectFiles(framework, {
    "README.md": importReadme(framework, project.settings),
    ...(project.discoversFiles && { "main.ts": discoveringMain(project) }),
  });
  if (!project.discoversFiles) files.print("main.ts", mainFile(project.stacks));
  return files;
}

export function printImportFiles(files: ProjectFiles, stack: Stack, resources: readonly Placed[]): void {
  for (const name of new Set([...resources, ...stack.retired].flatMap((entry) => entry.importFile ?? []))) {
    const inFile = (entry: { importFile?: string }): boolean => entry.importFile === name;
    files.print(stackPath(stack.name, name), importFile(resources.filter(inFile), stack.retired.filter(inFile)));
  }
}

function mainFile(stacks: readonly Stack[]): Statement[] {
  const names = new Names(ownTypes);
  const classes = stacks.map(({ name, account }) => {
    const short = name.replace(`${account}-`, "");
    const wanted = [short, `${short} in ${account}`].map((words) =>
      pascalCase(/^\d/.test(words) ? `stack ${words}` : words),
    );
    return [name, { ...imported(`/stacks/${name}/stack`, names.claim(...wanted)), isDefault: true }] as const;
  });
  const app = variable("app");
  return [
    bind("app", construct(fromCore("App"))),
    run(call(imported(stacksModule, "addStacks"), app, expression("table", [map(classes)]))),
    run(method(app, "synth")),
  ];
}
