import type { Aws, Judge } from "../../generators/kit";
import { ownershipRules } from "../../generators/ownership";
import { verdictOf } from "../aws/call";
import { ledgerEntry, wholeListing, type LedgerEntry } from "../model/ledger";
import { globalRegion, listingOf, type Sighting } from "../model/resource";

interface Owners {
  /** Gives a sighting its owner, if a rule finds one. */
  readonly judge: (sighting: Sighting) => Sighting;
  /** Each rule's calls count as a listing, so that the ledger can record their failure. */
  readonly listings: readonly string[];
  readonly failures: readonly LedgerEntry[];
}

/** Makes the calls that the ownership rules which span types need, such as listing the CloudFormation stacks. */
export async function prepareOwners(ports: readonly Aws[], released: readonly string[] = []): Promise<Owners> {
  const failures: LedgerEntry[] = [];
  const listings: string[] = [];
  const prepare = async (aws: Aws): Promise<[string, Judge[]]> => {
    const judges = ownershipRules.map((rule) => {
      const listing = { account: aws.account, region: aws.region, type: `ownership by ${rule.name}` };
      listings.push(listingOf(listing));
      return rule.prepare(aws).catch((error: unknown) => {
        failures.push(ledgerEntry({ ...listing, importId: wholeListing }, verdictOf(error)));
        return rule.fallback;
      });
    });
    return [aws.region, (await Promise.all(judges)).flatMap((judge) => judge ?? [])];
  };
  const judgesByRegion = new Map(await Promise.all(ports.map(prepare)));
  judgesByRegion.set(globalRegion, [...judgesByRegion.values()].flat());

  const judge = (sighting: Sighting): Sighting => {
    if (sighting.verdict?.kind === "owned") return sighting;
    for (const rule of judgesByRegion.get(sighting.region) ?? []) {
      const verdict = rule(sighting);
      if (verdict && !(verdict.kind === "owned" && released.includes(verdict.owner))) return { ...sighting, verdict };
    }
    return sighting;
  };
  return { judge, listings, failures };
}
