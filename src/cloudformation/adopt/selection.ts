import { stackOwner } from "../../../generators/cloudformation/members";
import { UsageError } from "../../model/errors";
import type { Listener } from "../../model/events";
import type { LedgerEntry } from "../../model/ledger";
import { unknownName } from "../../model/suggest";
import { AccountScan } from "../../survey/discover/scan";
import { generatorsFor } from "../../survey/generators";
import type { Scope } from "../../survey/scope";
import type { RegionStacks } from "./deployed";
import type { Guess } from "./membership";

/** The stacks in one region of an account. */
export interface AccountStacks extends RegionStacks {
  readonly account: string;
}

export interface Adoption {
  readonly regions: readonly AccountStacks[];
  /** The stacks' resources that match no object. */
  readonly ledger: readonly LedgerEntry[];
  readonly guesses: readonly Guess[];
}

/** A survey's ledger with the stacks' entries. A resource that its stack lists is never said not to exist. */
export function ledgerWith({ ledger, guesses }: Adoption, surveyed: readonly LedgerEntry[]): LedgerEntry[] {
  const keyOf = (account: string, type: string, id: string): string => `${account} ${type} ${id}`;
  const byKey = new Map(
    guesses.map(({ named, ifMissing }) => [keyOf(ifMissing.account, named.type, named.importId), ifMissing]),
  );
  const explained = (entry: LedgerEntry): LedgerEntry =>
    (entry.code === "deleted" && byKey.get(keyOf(entry.account, entry.type, entry.id))) || entry;
  return [...ledger, ...surveyed.map(explained)];
}

/** Turns the stacks that each scope's selection names into named objects. With `mayBeGone`, a missing stack is no error. */
export async function adoptStacks(
  scopes: readonly Scope[],
  mayBeGone: boolean,
  listener: Listener,
): Promise<{ scopes: Scope[]; adoption: Adoption }> {
  const all = await Promise.all(scopes.map((scope) => adopt(scope, mayBeGone, listener)));
  return {
    scopes: all.map(({ scope }) => scope),
    adoption: {
      regions: all.flatMap(({ regions }) => regions),
      ledger: all.flatMap(({ ledger }) => ledger),
      guesses: all.flatMap(({ guesses }) => guesses),
    },
  };
}

async function adopt(scope: Scope, mayBeGone: boolean, listener: Listener): Promise<Adoption & { scope: Scope }> {
  const { connection, selection } = scope;
  const names = selection.cloudformationStacks;
  if (!names) return { scope, regions: [], ledger: [], guesses: [] };
  const { readStacks } = await import("./deployed");
  const { candidatesOf, resolveMembers } = await import("./membership");
  const { account, session } = connection;
  const regions = await Promise.all(
    connection.regions.map((region) => readStacks(names, session.port(account.id, account.partition, region))),
  );

  const live = regions.flatMap((region) => region.live);
  for (const name of names.filter((one) => !live.includes(one.split("/")[1] ?? one))) {
    const remedy = `No such stack is deployed in ${connection.regions.join(", ")}; check the name and --regions.`;
    if (mayBeGone)
      listener({ kind: "notice", message: `The stack ${name} is gone, so its resources are read by their ids.` });
    else if (live.length > 0) throw unknownName("stack", name, live, remedy);
    else throw new UsageError(`Unknown stack ${JSON.stringify(name)}. ${remedy}`);
  }

  // A physical id is often not an import id, so it takes a scan to match them. The survey reuses its replies.
  const stacks = regions.flatMap((region) => region.stacks);
  const scanned = await new AccountScan(scope, await generatorsFor(stacks.flatMap(candidatesOf)), listener).run();
  const members = stacks.map((stack) => resolveMembers(stack, scanned));
  return {
    scope: {
      ...scope,
      named: members.flatMap(({ named }) => named),
      releasedOwners: stacks.map(({ handover }) => stackOwner(handover.name)),
    },
    regions: regions.map((region) => ({ ...region, account: account.id })),
    ledger: members.flatMap(({ ledger }) => ledger),
    guesses: members.flatMap(({ guesses }) => guesses),
  };
}
