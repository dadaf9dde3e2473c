import type { NetworkOptions } from "../aws/connect";
import { snapshotText } from "../aws/snapshot";
import { catalogForNew } from "../catalog/catalog";
import { ledgerWith } from "../cloudformation/adopt/selection";
import { UsageError } from "../model/errors";
import type { LedgerEntry } from "../model/ledger";
import type { Selection, Settings } from "../model/selection";
import type { Reading } from "../model/state";
import { snapshotWriter } from "../project/snapshot-file";
import { holdsSecrets, textMayHoldSecrets } from "../shape/secrets";
import { survey } from "../survey/survey";
import { readOptions, type ResumeOptions } from "./options";
import { openScopes } from "./scopes";

export interface ScanOptions extends Selection, Pick<Settings, "target">, NetworkOptions, ResumeOptions {
  /** The snapshot's file. */
  readonly out: string;
}

export interface ScanResult {
  readonly file: string;
  readonly account: string;
  readonly regions: readonly string[];
  /** How many resources an import of the snapshot would write. */
  readonly importable: number;
  readonly failures: readonly LedgerEntry[];
  readonly holdsSecrets: boolean;
}

/** Records one account's replies in a snapshot, from which `importAccount` needs no credentials. */
export async function scanAccount(options: ScanOptions): Promise<ScanResult> {
  const { out } = options;
  const resume = { isOn: options.resume ?? true };
  const { selection, settings, network, listener } = readOptions(options);
  const save = await snapshotWriter(out, listener);
  const { scopes, adoption } = await openScopes(
    { kind: "aws", selections: [selection] },
    catalogForNew(settings),
    network,
    listener,
  );
  const [scope, ...others] = scopes;
  if (!scope || others.length > 0) throw new UsageError("A snapshot holds one account. Scan each into its own file.");
  const connection = { ...scope.connection, readings: new Map<string, Reading>() };
  const { resources, ledger } = await survey({ scopes: [{ ...scope, connection }], resume, listener });
  const text = await snapshotText(connection, scope.selection);
  await save(text);

  // Replies also hold what was skipped, and fields that no config uses.
  const secret = resources.some(holdsSecrets) || textMayHoldSecrets(text);
  if (secret)
    listener({ kind: "warning", message: `${out} holds values that look secret. Keep it out of version control.` });
  return {
    file: out,
    account: connection.account.id,
    regions: connection.regions,
    importable: resources.length,
    failures: ledgerWith(adoption, ledger).filter(({ status }) => status === "failed"),
    holdsSecrets: secret,
  };
}
