import { shortfallsOf, type Aws } from "../../../generators/kit";
import { CallError, verdictOf } from "../../aws/call";
import { groupBy } from "../../model/collections";
import { ledgerEntry, type LedgerEntry } from "../../model/ledger";

/** Stands for the type in the entry of a call whose failure cost no object. Its id is the call's IAM action. */
export const optionalCall = "optional call";

export function shortfallEntries(aws: Aws): LedgerEntry[] {
  const { account, region } = aws;
  const byAction = groupBy(shortfallsOf(aws), ({ error }) => (error instanceof CallError ? error.action : "unknown"));
  return [...byAction].map(([importId, all]) => {
    const verdict = verdictOf(all[0]?.error);
    const effects = all.map(({ effect }) => effect).sort();
    const reason = `${verdict.reason}. No object is lost by it, but ${effects.join(", and ")}`;
    return ledgerEntry({ account, region, type: optionalCall, importId }, { ...verdict, reason });
  });
}
