import { schemaOf } from "../catalog/catalog";
import { groupBy } from "../model/collections";
import { stackFile, stackPath, type LinkedStack, type Project } from "../model/project";
import { keyOf } from "../model/resource";
import { adoptionFiles } from "./adoption";
import { enumModule, hasEnums } from "./enum-module";
import { importFile } from "./import-file";
import { libFiles } from "./lib-files";
import { moduleFile } from "./module-file";
import { frameworkOf } from "./packages";
import { scaffold } from "./scaffold";
import { stackSource } from "./stack-file";

/** A project's code, from path to text. Modules that the user has edited are left out. */
export function renderCode(project: Project, stacks: Iterable<LinkedStack>): Map<string, string> {
  const framework = frameworkOf(project.settings);
  const files = new Map(Object.entries(scaffold(project)));
  const shared = new Set<string>();
  const byStack = groupBy(project.resources, ({ stack }) => stack);

  for (const stack of stacks) {
    const resources = byStack.get(stack.name) ?? [];
    const index = {
      byKey: new Map(resources.map((resource) => [keyOf(resource), resource])),
      byVariable: new Map(resources.map((resource) => [resource.variable, resource])),
    };
    files.set(stackPath(stack.name, stackFile), stackSource(stack, project));
    for (const module of stack.modules.filter(({ frozen }) => !frozen)) {
      const rendered = moduleFile(module, index, framework);
      files.set(stackPath(stack.name, module.file), rendered.text);
      for (const path of rendered.shared) shared.add(path);
    }
    for (const name of new Set([...resources, ...stack.retired].flatMap((entry) => entry.importFile ?? []))) {
      const inFile = (entry: { importFile?: string }): boolean => entry.importFile === name;
      files.set(stackPath(stack.name, name), importFile(resources.filter(inFile), stack.retired.filter(inFile)));
    }
  }

  for (const [type, resources] of groupBy(project.resources, ({ type }) => type)) {
    if (!hasEnums(type)) continue;
    files.set(`aws/${schemaOf(type).module}.ts`, enumModule(type, resources, framework));
    shared.add("/lib/enums");
  }
  for (const [module, text] of Object.entries({ ...libFiles(framework), ...adoptionFiles(framework) })) {
    if (shared.has(module)) files.set(`${module.slice(1)}.ts`, text);
  }
  return files;
}
