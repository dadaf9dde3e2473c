import { groupBy } from "../../model/collections";
import { entryKey } from "../../model/ledger";
import type { Migrated } from "../../model/other-states";
import { fullAddress, type Project } from "../../model/project";
import { keyOf } from "../../model/resource";
import { code, prose, section, table, type Row, shortTable } from "./markdown";

const retirement = [
  "**Never plan or apply this code against the old state.** Terraform would find no code for the old addresses and " +
    "destroy the real resources behind them. This project starts on a fresh state, and `cdktf-reimport verify` fails " +
    "if a plan would destroy anything.",
  "To retire the old state without destroying anything:",
  [
    "1. Run `cdktf-reimport verify` here, then apply each stack. That only imports.",
    "2. Stop whatever plans or applies the old tree. Do not run `terraform destroy` there, and do not apply it after " +
      "deleting its code.",
    "3. Archive the old tree and its state files, or the objects in its backend. Removing a state changes nothing in " +
      "AWS. The state may hold secrets, so keep it out of version control.",
    "4. If a state also holds resources that were not migrated and are still needed, keep it instead: run " +
      "`terraform state rm ADDRESS` for each migrated address, then delete that address's code.",
  ].join("\n"),
];

/** The section for a project that came from a terraformer tree. The map itself is part of the ledger. */
export function migrationSection({ migrated = [] }: Project): string[] {
  const counts = [...groupBy(migrated, ({ status }) => status)].map(([status, { length }]) => [status, length]);
  const failed = migrated
    .filter(({ status }) => status === "failed")
    .map(({ file, address, reasons }) => [code(file), address ? code(address) : "", prose(reasons.join("; "))]);
  return section(
    "## Migration from terraformer",
    migrated,
    table(["Old resources", "Count"], counts),
    "The ledger maps each old address to its new one.",
    ...section(
      "### Not migrated",
      failed,
      "Mend the cause and run the same `migrate` command again.",
      shortTable(["File", "Old address", "Why"], failed),
    ),
    "### The old state",
    ...retirement,
  );
}

/** A row for each old address. New addresses are looked up now, since a resource may have left the code since. */
export function migrationRows({ migrated = [], resources, ledger }: Project): Row[] {
  if (migrated.length === 0) return [];
  const addresses = new Map(resources.map((one) => [keyOf(one), fullAddress(one)]));
  const leftOut = new Map(ledger.map((entry) => [entryKey(entry), entry.reason]));
  const rowOf = ({ file, address, status, keys, reasons }: Migrated): Row => {
    const since = keys
      .filter((key) => !addresses.has(key))
      .map((key) => `${key} has since left the code: ${leftOut.get(key) ?? "it was pruned"}`);
    return [
      code(file),
      address ? code(address) : "",
      status,
      keys
        .flatMap((key) => addresses.get(key) ?? [])
        .map(code)
        .join(", "),
      prose([...reasons, ...since].join("; ")),
    ];
  };
  return migrated.map(rowOf);
}
