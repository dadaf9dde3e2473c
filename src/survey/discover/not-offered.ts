import { lacksOperation, struckLaterPage, type Generator } from "../../../generators/kit";
import { CallError, foundNoHost, notInPartition } from "../../aws/call";
import type { Endpoints } from "../../aws/endpoints";
import type { Verdict } from "../../model/resource";

/** Stands for the type in the ledger's one entry for all that a region does not offer. */
export const notOffered = "services not offered";

/** What a listing's error shows that its region does not offer: a whole service, one operation, or nothing. */
export function lackShownBy(error: unknown, { row }: Generator, endpoints: Endpoints): string | undefined {
  if (!(error instanceof CallError) || struckLaterPage(error)) return undefined;
  if (error.name === notInPartition.name) return error.call?.service;
  if (foundNoHost(error)) return error.call && endpoints.areSound(error.call.region) ? error.call.service : undefined;
  // A row has already passed over the errors that mean "none here".
  return !row && lacksOperation(error) ? error.action : undefined;
}

export function notOfferedVerdict(lacks: Iterable<string>): Verdict {
  const names = [...new Set(lacks)].sort().join(", ");
  return { kind: "not-offered", reason: `these have no endpoint here, or AWS answered that it lacks them: ${names}` };
}
