import { groupBy } from "../model/collections";
import { stackFile, stackPath, type LinkedStack, type Project } from "../model/project";
import { keyOf } from "../model/resource";
import { importFile } from "./import-file";
import { moduleFile } from "./module-file";
import { frameworkOf } from "./packages";
import { ProjectFiles } from "./project-files";
import { importMain, importReadme } from "./scaffold";
import { stackSource } from "./stack-file";

/** An imported project's code, from path to text. Modules that the user has edited are left out. */
export function renderCode(project: Project, stacks: Iterable<LinkedStack>): Map<string, string> {
  const framework = frameworkOf(project.settings, project.catalog);
  const files = new ProjectFiles(framework, {
    "main.ts": importMain(framework, project.resources.length),
    "README.md": importReadme(framework),
  });
  const byStack = groupBy(project.resources, ({ stack }) => stack);

  for (const stack of stacks) {
    const resources = byStack.get(stack.name) ?? [];
    const byKey = new Map(resources.map((resource) => [keyOf(resource), resource]));
    const lookups = new Map(stack.modules.flatMap(({ lookups }) => lookups).map((lookup) => [lookup.key, lookup]));
    const byVariable = new Map([...resources, ...lookups.values()].map((one) => [one.variable, one]));
    files.print(stackPath(stack.name, stackFile), stackSource(stack, project));
    for (const module of stack.modules.filter(({ frozen }) => !frozen))
      files.print(stackPath(stack.name, module.file), moduleFile(module, byVariable), { resources: byKey, lookups });
    for (const name of new Set([...resources, ...stack.retired].flatMap((entry) => entry.importFile ?? []))) {
      const inFile = (entry: { importFile?: string }): boolean => entry.importFile === name;
      files.print(stackPath(stack.name, name), importFile(resources.filter(inFile), stack.retired.filter(inFile)));
    }
  }
  return files.finish(project.resources);
}
