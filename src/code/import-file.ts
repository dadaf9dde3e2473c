import { sortedBy } from "../model/collections";
import { verbatim } from "../model/expression";
import { fullAddress, type Placed, type Retired } from "../model/project";
import { bind, comment, group, type Statement } from "../model/statement";
import { block, type Value } from "../model/value";

/** A stack's import blocks, and the addresses that Terraform is to forget. main.ts hands both to the stack. */
export function importFile(resources: readonly Placed[], retired: readonly Retired[]): Statement[] {
  const exported = (name: string, items: Value[]): Statement => ({ ...bind(name, items), exported: "export" });
  const blocks = sortedBy(resources, fullAddress).map((one) =>
    block({ to: verbatim(fullAddress(one)), id: one.importId }),
  );
  const removed = retired.map((one) => verbatim(fullAddress(one)));
  const explanation = comment("These have left the code. Terraform forgets them, and destroys nothing.");
  return [
    comment("Delete this file once the stack has been applied, and then apply again."),
    ...(blocks.length > 0 ? [exported("imports", blocks)] : []),
    ...(removed.length > 0 ? [group(explanation, exported("removed", removed))] : []),
  ];
}
