import { catalogForNew } from "../../catalog/catalog";
import { frameworkOf } from "../../code/packages";
import { ProjectFiles } from "../../code/project-files";
import { secretsFile } from "../../model/project";
import type { Settings } from "../../model/selection";
import type { Write } from "../../project/folder/transaction";
import { nestedModule, stacksIn, type ConvertedStack } from "../template/conversion";
import { resourcesOf } from "./addresses";
import { conversionReadme, conversionReport } from "./report";
import { mainFile, nestedFile, stackFile, stackModule } from "./stack";

/** Every file of a converted project. */
export function projectOf(stack: ConvertedStack, settings: Settings): Write[] {
  const framework = frameworkOf(settings, catalogForNew(settings));
  const files = new ProjectFiles(framework, {
    ...Object.fromEntries(stack.files),
    "README.md": conversionReadme(stack),
    "REPORT.md": conversionReport(stack),
  });
  files.print("main.ts", mainFile(stack), { splitsScripts: true });
  files.print(`${stackModule(stack)}.ts`, stackFile(stack, framework), { splitsScripts: true });
  for (const nested of stacksIn(stack).slice(1))
    files.print(`${nestedModule(nested).slice(1)}.ts`, nestedFile(nested), { splitsScripts: true });
  const writes = [...files.finish(resourcesOf(stack))].map(([path, text]) => ({ path, text }));
  const secrets = `${JSON.stringify(Object.fromEntries(stack.secrets), null, 2)}\n`;
  return stack.secrets.size > 0 ? [...writes, { path: secretsFile, text: secrets, isPrivate: true }] : writes;
}
