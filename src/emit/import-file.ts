import { sortedBy } from "../model/order";
import { fullAddress, type Placed, type Retired } from "../model/project";
import { array, assignment, object, print, property, string, type Expression } from "./syntax";
import { templateText } from "./template-text";

/** A stack's import blocks, and the addresses that Terraform is to forget. main.ts hands both to the stack. */
export function importFile(resources: readonly Placed[], retired: readonly Retired[]): string {
  const blocks = sortedBy(resources, fullAddress).map((resource) =>
    object([property("to", string(fullAddress(resource))), property("id", string(templateText(resource.importId)))]),
  );
  const constant = (name: string, items: Expression[]): string =>
    print([assignment(`export const ${name}`, " =", array(items)), ";"]);
  const forgotten = constant(
    "removed",
    retired.map((entry) => string(fullAddress(entry))),
  );
  const sections = [
    "// Delete this file once the stack has been applied.",
    ...(blocks.length > 0 ? [constant("imports", blocks)] : []),
    ...(retired.length > 0
      ? [`// These have left the code. Terraform forgets them, and destroys nothing.\n${forgotten}`]
      : []),
  ];
  return `${sections.join("\n\n")}\n`;
}
