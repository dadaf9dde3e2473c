import type { ResourceTagMapping } from "@aws-sdk/client-resource-groups-tagging-api";
import { listAll, tagMap, unsupported, type Aws } from "../../../generators/kit";
import { meaningOf } from "../../../generators/tables/arn-types";
import { verdictOf } from "../../aws/call";
import type { Inventory } from "../../model/inventory";
import { ledgerEntry, taggedResource, wholeListing, type LedgerEntry } from "../../model/ledger";
import { listingOf, typeOfListing, type Verdict, type Sighting } from "../../model/resource";
import type { Catalog } from "../../model/schema";
import type { Selection } from "../../model/selection";
import { shellWord } from "../../model/shell-word";

export const sweepPermission = "tag:GetResources";

/** Whether to ask the tagging API for objects that no generator lists. Only an import of everything needs that. */
export function sweeps(selection: Selection): boolean {
  const { resources, excludes, ids, cloudformationStacks, vpcs, tags, excludeTags, filters } = selection;
  const isNamed = Boolean(ids ?? cloudformationStacks);
  return (resources?.includes("*") ?? !isNamed) && !(excludes ?? vpcs ?? tags ?? excludeTags ?? filters);
}

interface Tagged {
  /** The tagged objects that a scan did not see. */
  readonly unclaimed: (scanned: Inventory) => Sighting[];
  readonly listings: readonly string[];
  readonly failures: readonly LedgerEntry[];
}

/** Lists these regions with the Resource Groups Tagging API, which knows of types that no generator lists. */
export async function listTagged(ports: readonly Aws[], catalog: Catalog): Promise<Tagged> {
  const regions = await Promise.all(ports.map(taggedIn));
  return {
    unclaimed(scanned) {
      const isClaimed = regions.some(({ tagged }) => tagged.length > 0) ? claimTest(scanned) : () => true;
      return regions.flatMap(({ where, tagged }) =>
        tagged.flatMap(({ ResourceARN: arn, Tags }): Sighting | [] => {
          if (!arn || isClaimed(arn)) return [];
          const verdict = unsupported(`no generator claims it; ${remedy(arn, ports.length > 1 && where.region)}`);
          const tags = new Map(Object.entries(tagMap(Tags)));
          return { ...where, catalog, importId: arn, service: "", exposes: {}, tags, verdict };
        }),
      );
    },
    listings: regions.map(({ where }) => listingOf(where)),
    failures: regions.flatMap(({ where, verdict }) =>
      verdict?.kind === "failed" ? ledgerEntry({ ...where, importId: wholeListing }, verdict) : [],
    ),
  };
}

interface TaggedRegion {
  readonly where: Pick<Sighting, "account" | "region" | "type">;
  readonly tagged: readonly ResourceTagMapping[];
  readonly verdict?: Verdict;
}

async function taggedIn(aws: Aws): Promise<TaggedRegion> {
  const { ResourceGroupsTaggingAPIClient, paginateGetResources } =
    await import("@aws-sdk/client-resource-groups-tagging-api");
  const where = { account: aws.account, region: aws.region, type: taggedResource };
  try {
    const client = aws.client(ResourceGroupsTaggingAPIClient);
    const input = { ResourcesPerPage: 100 };
    return { where, tagged: await listAll(client, paginateGetResources, input, (page) => page.ResourceTagMappingList) };
  } catch (error) {
    return { where, tagged: [], verdict: verdictOf(error) };
  }
}

function claimTest({ sightings, listings }: Inventory): (arn: string) => boolean {
  const seen = new Set(sightings.flatMap(({ importId, exposes }) => [importId, ...Object.values(exposes)]));
  // The tagging API still lists deleted objects for a while, so trust the scan for any type that it covered.
  const scannedTypes = new Set<string | undefined>([...listings.keys()].map(typeOfListing));
  return (arn) => {
    const { type, isListed = false } = meaningOf(arn);
    // An id that AWS generated is unique, so it identifies the object as surely as its ARN does.
    const madeUpId = /[\w-]+-[\da-f]{8,}$/.exec(arn)?.[0] ?? arn;
    return seen.has(arn) || isListed || scannedTypes.has(type) || seen.has(madeUpId);
  };
}

function remedy(arn: string, region: string | false): string {
  const { type, importId } = meaningOf(arn);
  if (!type) return "--id imports it if the provider has a type for it";
  return `--id ${shellWord(`${type}=${importId}${region && importId !== arn ? `@${region}` : ""}`)} imports it`;
}
