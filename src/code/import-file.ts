import { sortedBy } from "../model/collections";
import { fullAddress, type Placed, type Retired } from "../model/project";
import { array, assignment, fitsOnLine, object, print, property, string, type Expression } from "./syntax";
import { templateText } from "./template-text";

/** A stack's import blocks, and the addresses that Terraform is to forget. main.ts hands both to the stack. */
export function importFile(resources: readonly Placed[], retired: readonly Retired[]): string {
  const forgotten = constant(
    "removed",
    retired.map((entry) => string(fullAddress(entry))),
  );
  const sections = [
    "// Delete this file once the stack has been applied, and then apply again.",
    ...(resources.length > 0 ? [importsConstant(sortedBy(resources, fullAddress))] : []),
    ...(retired.length > 0
      ? [`// These have left the code. Terraform forgets them, and destroys nothing.\n${forgotten}`]
      : []),
  ];
  return `${sections.join("\n\n")}\n`;
}

function constant(name: string, items: readonly Expression[]): string {
  return print([assignment(`export const ${name}`, " =", array(items)), ";"]);
}

function importBlock(resource: Placed): Expression {
  return object([
    property("to", string(fullAddress(resource))),
    property("id", string(templateText(resource.importId))),
  ]);
}

function importsConstant(resources: readonly Placed[]): string {
  const blocks = resources.map(importBlock);
  if (blocks.length === 1) return constant("imports", blocks);
  // Several objects always stand one to a line, and most of them need no layout.
  const lines = blocks.map(({ doc, flat }) => (flat && fitsOnLine(`  ${flat},`) ? `  ${flat},` : print([doc, ","], 1)));
  return `export const imports = [\n${lines.join("\n")}\n];`;
}
