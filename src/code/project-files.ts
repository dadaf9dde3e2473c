import { groupBy } from "../model/collections";
import type { Placed } from "../model/project";
import type { Statement } from "../model/statement";
import { enumModule, hasEnums } from "./enum-module";
import { adoptionFiles } from "./lib/adoption-helpers";
import { commonFiles } from "./lib/common-helpers";
import { foldingFiles } from "./lib/folding-helpers";
import { stacksFile, stacksModule } from "./lib/stack-helpers";
import { templateFiles } from "./lib/template-helpers";
import type { Framework } from "./packages";
import { printFile } from "./print/statements";
import type { PrintOptions } from "./print/values";
import { scaffold } from "./scaffold";

/** Collects the files of a project, imported or converted, from path to text. */
export class ProjectFiles {
  private readonly files: Map<string, string>;
  private readonly imported = new Set<string>();

  constructor(
    private readonly framework: Framework,
    texts: Readonly<Record<string, string>>,
  ) {
    this.files = new Map(Object.entries({ ...scaffold(framework), ...texts }));
  }

  print(path: string, statements: readonly Statement[], options: Omit<PrintOptions, "framework"> = {}): void {
    const { text, modules } = printFile(path, statements, { ...options, framework: this.framework });
    this.files.set(path, text);
    for (const module of modules) this.imported.add(module);
  }

  /** Every file, with the classes that the resources need and the helpers that the printed files import. */
  finish(
    resources: readonly Pick<Placed, "type" | "catalog" | "config">[],
    ownHelpers: Readonly<Record<string, string>> = {},
  ): Map<string, string> {
    const { files, framework, imported } = this;
    for (const [type, ofType] of groupBy(resources, ({ type }) => type)) {
      const schema = framework.catalog.schemaOf(type);
      if (!hasEnums(schema)) continue;
      files.set(`aws/${schema.module}.ts`, enumModule(type, ofType, framework));
      imported.add("/lib/enums");
    }
    const helpers = {
      ...commonFiles(framework),
      ...adoptionFiles(framework),
      ...templateFiles(framework),
      ...foldingFiles,
      [stacksModule]: stacksFile(framework, resources.length),
      ...ownHelpers,
    };
    for (const [module, text] of Object.entries(helpers))
      if (imported.has(module)) files.set(`${module.slice(1)}.ts`, text);
    return files;
  }
}
