import type { LedgerEntry } from "./ledger";
import type { Project } from "./project";

export type Counts = Readonly<Record<"imported" | LedgerEntry["status"], number>>;

export function countsOf({ resources, ledger }: Project): Counts {
  const count = (status: LedgerEntry["status"]): number => ledger.filter((entry) => entry.status === status).length;
  return {
    imported: resources.length,
    skipped: count("skipped"),
    unsupported: count("unsupported"),
    failed: count("failed"),
  };
}
