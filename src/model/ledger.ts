import type { ObjectId, Verdict } from "./resource";

/** Why an object is in the ledger. The first four are failures. */
export const ledgerCodes = [
  "denied",
  "expired",
  "unreachable",
  "failed",
  "unsupported",
  "owned",
  "default",
  "secret",
  "deleted",
  "superseded",
  "unselected",
  "forgotten",
  "not-recorded",
  "not-offered",
] as const;

/** An object that was seen and not imported, or with the id `*` a listing that could not be made. */
export interface LedgerEntry {
  readonly account: string;
  readonly region: string;
  readonly type: string;
  readonly id: string;
  readonly status: "skipped" | "unsupported" | "failed";
  readonly code: (typeof ledgerCodes)[number];
  readonly owner?: string;
  readonly reason: string;
  /** The next import drops this entry. No stored selection covers its object, so nothing else would ever clear it. */
  readonly lapses?: true;
}

export const wholeListing = "*";

/** The owner of what is being deleted, or has been superseded. */
const nobody = "nobody";

/** Stands for the type in the entry of a region or an account that could not be read. */
export const everyType = "every type";

/** Stands for the type of an object that only the tagging API showed. Its id is its ARN. */
export const taggedResource = "tagged resource";

export function ledgerEntry({ account, region, type, importId }: ObjectId, verdict: Verdict): LedgerEntry {
  const entry = { account, region, type, id: importId, status: "skipped", code: verdict.kind } as const;
  const { reason } = verdict;
  switch (verdict.kind) {
    case "failed":
      return { ...entry, status: "failed", code: verdict.code ?? "failed", reason };
    case "unsupported":
      return { ...entry, status: "unsupported", reason };
    case "owned":
      return { ...entry, code: verdict.owner === nobody ? "superseded" : "owned", owner: verdict.owner, reason };
    case "default":
      return { ...entry, owner: "AWS default", reason };
    case "secret":
      return { ...entry, reason: `${reason}; --include-secure-strings imports it` };
    case "deleted":
      return { ...entry, owner: nobody, reason };
    default:
      return { ...entry, reason };
  }
}

export function entryKey({ account, region, type, id }: LedgerEntry): string {
  return `${account}/${region}/${type}/${id}`;
}
