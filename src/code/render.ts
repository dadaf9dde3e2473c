import { groupBy } from "../model/collections";
import { stackFile, stackPath, type LinkedStack, type Project } from "../model/project";
import { keyOf } from "../model/resource";
import { importedProjectFiles, printImportFiles } from "./imported-project";
import { moduleFile } from "./module-file";
import { stackSource } from "./stack-file";

/** An imported project's code in the flat style, from path to text. */
export function renderCode(project: Project, stacks: Iterable<LinkedStack>): Map<string, string> {
  const files = importedProjectFiles(project);
  const byStack = groupBy(project.resources, ({ stack }) => stack);

  for (const stack of stacks) {
    const resources = byStack.get(stack.name) ?? [];
    const byKey = new Map(resources.map((resource) => [keyOf(resource), resource]));
    const lookups = new Map(stack.modules.flatMap(({ lookups }) => lookups).map((lookup) => [lookup.key, lookup]));
    const byVariable = new Map([...resources, ...lookups.values()].map((one) => [one.variable, one]));
    files.print(stackPath(stack.name, stackFile), stackSource(stack, project));
    for (const module of stack.modules)
      files.print(stackPath(stack.name, module.file), moduleFile(module, byVariable), { resources: byKey, lookups });
    printImportFiles(files, stack, resources);
  }
  return files.finish(project.resources);
}
