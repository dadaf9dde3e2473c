import { meaningOf } from "../../../generators/arn-types";
import { listAll, tagMap, unsupported, type Aws } from "../../../generators/kit";
import { CallError, explain } from "../../aws/call";
import type { Inventory } from "../../model/inventory";
import { ledgerEntry, taggedResource, wholeListing } from "../../model/ledger";
import { listingOf, type Sighting } from "../../model/resource";
import type { Selection } from "../../model/selection";
import { shellWord } from "../../model/shell-word";

export const sweepPermission = "tag:GetResources";

/** Only an import of everything promises to account for everything. */
export function sweeps(selection: Selection): boolean {
  const { resources, excludes, ids, cloudformationStacks, vpcs, tags, excludeTags, filters } = selection;
  const isNamed = Boolean(ids ?? cloudformationStacks);
  return (resources?.includes("*") ?? !isNamed) && !(excludes ?? vpcs ?? tags ?? excludeTags ?? filters);
}

/** What the Resource Groups Tagging API lists in these regions and the scan did not see. */
export async function sweep(ports: readonly Aws[], scanned: Inventory): Promise<Inventory> {
  const { ResourceGroupsTaggingAPIClient, paginateGetResources } =
    await import("@aws-sdk/client-resource-groups-tagging-api");
  const seen = new Set(scanned.sightings.flatMap(({ importId, exposes }) => [importId, ...Object.values(exposes)]));
  // The API lists deleted objects for a while, so for a type that was scanned the scan has the last word.
  const scannedTypes = new Set([...scanned.listings.keys()].map((listing) => listing.split("/")[2]));

  const inRegion = async (aws: Aws): Promise<Inventory> => {
    const where = { account: aws.account, region: aws.region, type: taggedResource };
    const listings = new Map([[listingOf(where), true]]);
    try {
      const client = aws.client(ResourceGroupsTaggingAPIClient);
      const all = await listAll(
        client,
        paginateGetResources,
        { ResourcesPerPage: 100 },
        (page) => page.ResourceTagMappingList,
      );
      const sightings = all.flatMap(({ ResourceARN: arn, Tags }): Sighting | [] => {
        const { type, importId, isListed } = meaningOf(arn ?? "");
        if (!arn || seen.has(arn) || isListed || scannedTypes.has(type)) return [];
        // An id that AWS made up tells the object as surely as its ARN does.
        if (seen.has(/[\w-]+-[\da-f]{8,}$/.exec(arn)?.[0] ?? arn)) return [];
        const region = ports.length > 1 && importId !== arn ? `@${aws.region}` : "";
        const remedy = type
          ? `--id ${shellWord(`${type}=${importId}${region}`)} imports it`
          : "--id imports it if the provider has a type for it";
        const outcome = unsupported(`no generator claims it; ${remedy}`);
        return {
          ...where,
          importId: arn,
          service: "",
          exposes: {},
          tags: new Map(Object.entries(tagMap(Tags))),
          outcome,
        };
      });
      return { sightings, ledger: [], listings };
    } catch (error) {
      if (error instanceof CallError && error.name === "NotRecorded") return { sightings: [], ledger: [], listings };
      const entry = ledgerEntry({ ...where, importId: wholeListing }, { kind: "failed", reason: explain(error) });
      return { sightings: [], ledger: [entry], listings };
    }
  };
  const parts = await Promise.all(ports.map(inRegion));
  return {
    sightings: parts.flatMap(({ sightings }) => sightings),
    ledger: parts.flatMap(({ ledger }) => ledger),
    listings: new Map(parts.flatMap(({ listings }) => [...listings])),
  };
}
