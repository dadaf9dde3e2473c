import { Checkpoint } from "../aws/checkpoint";
import { groupBy } from "../model/collections";
import type { Listener } from "../model/events";
import type { LedgerEntry } from "../model/ledger";
import type { Scope } from "./scope";

export interface Resumption {
  /** With `false`, what an earlier run has left is removed, and nothing is kept. */
  readonly isOn: boolean;
  /** The project knows of AWS as it was at this ISO time, so a reply from before then could undo a change. */
  readonly notBefore?: string | undefined;
}

/** Runs a survey so that, if it is interrupted or outlasts its credentials, the next run of the same scopes resumes it. */
export async function resumably<Result extends { readonly ledger: readonly LedgerEntry[] }>(
  scopes: readonly Scope[],
  { isOn, notBefore }: Resumption,
  listener: Listener,
  work: () => Promise<Result>,
): Promise<Result> {
  const live = scopes.filter(({ connection }) => connection.network);
  const checkpoints = [...groupBy(live, ({ connection }) => connection)].flatMap(([connection, sharing]) => {
    const { account, network, session } = connection;
    const endpoint = network?.endpointUrl ?? process.env.AWS_ENDPOINT_URL;
    const subject = [account, endpoint, sharing.map(({ selection, catalog }) => [selection, catalog.providerVersion])];
    const checkpoint = new Checkpoint(subject, notBefore ? Date.parse(notBefore) : 0);
    if (!isOn) {
      checkpoint.close(true);
      return [];
    }
    if (checkpoint.size > 0) listener({ kind: "notice", message: resuming(account.id) });
    return (session.checkpoint = checkpoint);
  });
  let isFinished = false;
  try {
    const result = await work();
    isFinished = result.ledger.every(({ code }) => code !== "expired");
    return result;
  } finally {
    for (const checkpoint of checkpoints) checkpoint.close(isFinished);
  }
}

/** What an earlier run read may be out of date, so it never shows that an object is gone. */
export function isResumed({ connection }: Scope): boolean {
  return connection.isResumed ?? connection.session.checkpoint?.resumedFrom !== undefined;
}

function resuming(account: string): string {
  return (
    `Resuming the unfinished scan of ${account}. ` +
    "This run will take nothing for deleted. --no-resume reads everything again."
  );
}
