import type { ObjectId, Outcome } from "./resource";

/** An object that was seen and not imported, or with the id `*` a listing that could not be made. */
export interface LedgerEntry {
  readonly account: string;
  readonly region: string;
  readonly type: string;
  readonly id: string;
  readonly status: "skipped" | "unsupported" | "failed";
  readonly owner?: string;
  readonly reason: string;
  /** No stored selection asks for it, so no later import could clear it. It lasts until the next one. */
  readonly lapses?: true;
}

export const wholeListing = "*";

/** The owner of what is being deleted, or has been superseded. */
export const nobody = "nobody";

/** Stands for the type in the entry of a region or an account that could not be read. */
export const everyType = "every type";

/** Stands for the type of an object that only the tagging API showed. Its id is its ARN. */
export const taggedResource = "tagged resource";

export function ledgerEntry({ account, region, type, importId }: ObjectId, outcome: Outcome): LedgerEntry {
  const object = { account, region, type, id: importId };
  switch (outcome.kind) {
    case "failed":
    case "unsupported":
      return { ...object, status: outcome.kind, reason: outcome.reason };
    case "owned":
      return { ...object, status: "skipped", owner: outcome.owner, reason: outcome.reason };
    case "default":
      return { ...object, status: "skipped", owner: "AWS default", reason: outcome.reason };
    case "secret":
      return { ...object, status: "skipped", reason: `${outcome.reason}; --include-secure-strings imports it` };
    case "deleted":
      return { ...object, status: "skipped", owner: nobody, reason: outcome.reason };
    case "unselected":
      return { ...object, status: "skipped", reason: outcome.reason };
  }
}

export function entryKey({ account, region, type, id }: LedgerEntry): string {
  return `${account}/${region}/${type}/${id}`;
}
