import { schemaOf } from "../catalog/catalog";
import { addedFolder, type LinkedModule, type Placed } from "../model/project";
import { adoptionStatements } from "./adoption";
import { hasEnums } from "./enum-module";
import { Imports } from "./imports";
import type { Framework } from "./packages";
import { resourceStatement } from "./resource-statement";
import { object, paragraphs, parenthesised, print } from "./syntax";
import { ValuePrinter } from "./values";

/** One stack's resources, as a module needs to look them up. */
export interface StackIndex {
  readonly byKey: ReadonlyMap<string, Placed>;
  readonly byVariable: ReadonlyMap<string, Placed>;
}

/** A file of resources, and the project's shared files that it imports. */
export function moduleFile(
  module: LinkedModule,
  stack: StackIndex,
  framework: Framework,
): { text: string; shared: string[] } {
  const { file, functionName, resources, needs, gives, uses } = module;
  const isAdded = file.startsWith(addedFolder);
  const imports = new Imports(isAdded ? "../../.." : "../..");
  const values = new ValuePrinter(imports, stack.byKey);
  const classOf = (type: string, typeOnly: boolean): string => {
    const { module, className } = schemaOf(type);
    return imports.add(hasEnums(type) ? `/aws/${module}` : `${framework.provider}/lib/${module}`, className, typeOnly);
  };

  const statements = resources.map((resource) => {
    const following = adoptionStatements(resource, imports, values);
    const isUsed = uses.has(resource.variable) || gives.includes(resource.variable) || following.length > 0;
    return [resourceStatement(resource, classOf(resource.type, false), isUsed, values), ...following].join("\n");
  });
  const result = gives.length > 0 ? `\n\n${print(["return ", object(gives).doc, ";"], 1)}` : "";

  const members = needs.map(
    (variable) => `  ${variable}: ${classOf(stack.byVariable.get(variable)?.type ?? "", true)};\n`,
  );
  const taken = needs.filter((variable) => uses.has(variable));
  const parameters = [
    `${resources.length > 0 ? "scope" : "_scope"}: ${imports.add("constructs", "Construct", true)}`,
    ...(needs.length > 0 ? [[taken.length > 0 ? object(taken).doc : "_unused", ": Dependencies"]] : []),
  ];
  const opening = print([
    `export ${isAdded ? "default " : ""}function ${functionName}`,
    parenthesised(parameters),
    " {",
  ]);
  const sections = [
    imports.toString(),
    ...(needs.length > 0 ? [`interface Dependencies {\n${members.join("")}}`] : []),
    statements.length > 0 ? `${opening}\n${paragraphs(statements)}${result}\n}` : `${opening}}`,
  ];
  return { text: `${sections.join("\n\n")}\n`, shared: imports.paths };
}
