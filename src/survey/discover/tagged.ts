import type { ResourceTagMapping } from "@aws-sdk/client-resource-groups-tagging-api";
import { meaningOf } from "../../../generators/tables/arn-types";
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

/**
 * Lists these regions with the Resource Groups Tagging API, whose pages can only come one after another, so that this
 * can go on during the scan. Gives a function that picks what the scan did not see.
 */
export async function prepareSweep(ports: readonly Aws[]): Promise<(scanned: Inventory) => Inventory> {
  const regions = await Promise.all(ports.map(taggedIn));
  return (scanned) => {
    const isClaimed = claimTest(scanned);
    return {
      sightings: regions.flatMap(({ where, tagged }) =>
        tagged.flatMap(({ ResourceARN: arn, Tags }): Sighting | [] => {
          if (!arn || isClaimed(arn)) return [];
          const outcome = unsupported(`no generator claims it; ${remedy(arn, ports.length > 1 && where.region)}`);
          const tags = new Map(Object.entries(tagMap(Tags)));
          return { ...where, importId: arn, service: "", exposes: {}, tags, outcome };
        }),
      ),
      ledger: regions.flatMap(({ where, failure }) =>
        failure ? ledgerEntry({ ...where, importId: wholeListing }, { kind: "failed", reason: failure }) : [],
      ),
      listings: new Map(regions.map(({ where }) => [listingOf(where), true])),
    };
  };
}

interface TaggedRegion {
  readonly where: Pick<Sighting, "account" | "region" | "type">;
  readonly tagged: readonly ResourceTagMapping[];
  readonly failure?: string;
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
    const isUnrecorded = error instanceof CallError && error.name === "NotRecorded";
    return { where, tagged: [], failure: isUnrecorded ? undefined : explain(error) };
  }
}

function claimTest({ sightings, listings }: Inventory): (arn: string) => boolean {
  const seen = new Set(sightings.flatMap(({ importId, exposes }) => [importId, ...Object.values(exposes)]));
  // The API lists deleted objects for a while, so for a type that was scanned the scan has the last word.
  const scannedTypes = new Set([...listings.keys()].map((listing) => listing.split("/")[2]));
  return (arn) => {
    const { type, isListed = false } = meaningOf(arn);
    // An id that AWS made up tells the object as surely as its ARN does.
    const madeUpId = /[\w-]+-[\da-f]{8,}$/.exec(arn)?.[0] ?? arn;
    return seen.has(arn) || isListed || scannedTypes.has(type) || seen.has(madeUpId);
  };
}

function remedy(arn: string, region: string | false): string {
  const { type, importId } = meaningOf(arn);
  if (!type) return "--id imports it if the provider has a type for it";
  return `--id ${shellWord(`${type}=${importId}${region && importId !== arn ? `@${region}` : ""}`)} imports it`;
}
