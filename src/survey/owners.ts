import type { Aws, Judge } from "../../generators/kit";
import { ownershipRules } from "../../generators/ownership";
import { explain } from "../aws/call";
import type { Inventory } from "../model/inventory";
import { ledgerEntry, wholeListing, type LedgerEntry } from "../model/ledger";
import { globalRegion, listingOf, type Sighting } from "../model/resource";

/** Prepares the ownership rules that span types, and gives a function that applies them to a scan of those regions. */
export async function prepareOwnership(
  ports: readonly Aws[],
  releasedOwners: readonly string[] = [],
): Promise<(inventory: Inventory) => Inventory> {
  const failures: LedgerEntry[] = [];
  const listings: [string, boolean][] = [];
  const prepare = async (aws: Aws): Promise<[string, Judge[]]> => {
    const judges = ownershipRules.map((rule) => {
      const id = {
        account: aws.account,
        region: aws.region,
        type: `ownership by ${rule.name}`,
        importId: wholeListing,
      };
      listings.push([listingOf(id), true]);
      return rule.prepare(aws).catch((error: unknown) => {
        failures.push(ledgerEntry(id, { kind: "failed", reason: explain(error) }));
        return rule.fallback;
      });
    });
    return [aws.region, (await Promise.all(judges)).flatMap((judge) => judge ?? [])];
  };
  const judgesByRegion = new Map(await Promise.all(ports.map(prepare)));
  judgesByRegion.set(globalRegion, [...judgesByRegion.values()].flat());

  const judged = (sighting: Sighting): Sighting => {
    if (sighting.outcome?.kind === "owned") return sighting;
    for (const judge of judgesByRegion.get(sighting.region) ?? []) {
      const outcome = judge(sighting);
      if (outcome?.kind === "owned" && releasedOwners.includes(outcome.owner)) continue;
      if (outcome) return { ...sighting, outcome };
    }
    return sighting;
  };
  return (inventory) => ({
    listings: new Map([...inventory.listings, ...listings]),
    sightings: inventory.sightings.map(judged),
    ledger: [...inventory.ledger, ...failures],
  });
}
