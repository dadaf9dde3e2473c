import * as babel from "prettier/plugins/babel";
import * as estree from "prettier/plugins/estree";
import { format } from "prettier/standalone";
import { schemaOf } from "../../catalog/catalog";
import type { ConvertedStack } from "../../model/converted";
import { emptyProject } from "../../model/project";
import type { Settings } from "../../model/selection";
import { enumModule, hasEnums } from "../enum-module";
import { libFiles } from "../lib-files";
import { frameworkOf } from "../packages";
import { scaffold } from "../scaffold";
import { printWidth } from "../syntax";
import { helperFiles } from "./helpers";
import { conversionReadme, conversionReport } from "./report";
import { mainSource, stackModule, stackSource } from "./stack";

/** A template has few enough resources for prettier itself to lay out its conditions and formulas. */
async function formatted(text: string): Promise<string> {
  const once = (source: string): Promise<string> =>
    format(source, { parser: "babel-ts", plugins: [babel, estree], printWidth });
  // An object that the first pass breaks can change the layout of what holds it.
  return once(await once(text));
}

/** A converted project's files, from path to text. */
export async function renderConverted(stack: ConvertedStack, settings: Settings): Promise<Map<string, string>> {
  const framework = frameworkOf(settings);
  const sources = {
    "main.ts": mainSource(stack, framework),
    [`${stackModule(stack)}.ts`]: stackSource(stack, framework),
  };
  const files = new Map([...Object.entries(scaffold({ ...emptyProject, settings })), ...stack.files]);
  files.set("README.md", conversionReadme(stack)).set("REPORT.md", conversionReport(stack));
  for (const [path, { text }] of Object.entries(sources)) files.set(path, await formatted(text));

  const shared = new Set(Object.values(sources).flatMap((source) => source.shared));
  for (const type of new Set(stack.statements.flatMap((one) => (one.kind === "resource" ? one.type : [])))) {
    if (!hasEnums(type)) continue;
    files.set(`aws/${schemaOf(type).module}.ts`, enumModule(type, [], framework));
    shared.add("/lib/enums");
  }
  for (const [module, text] of Object.entries({ ...libFiles(framework), ...helperFiles(framework) })) {
    if (shared.has(module)) files.set(`${module.slice(1)}.ts`, await formatted(text));
  }
  return files;
}
