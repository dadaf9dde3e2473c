import {
  ListTagsForResourcesCommand,
  Route53Client,
  type ResourceTagSet,
  type TagResourceType,
} from "@aws-sdk/client-route-53";
import { inBatches, indexBy, shared, tagMap, unlessAbsent, type Aws } from "../kit";

/** Reads tags ten objects at a time, since Route 53 allows an account five requests a second. */
export function tagReader(
  type: TagResourceType,
  allIds: (aws: Aws) => Promise<string[]>,
): (aws: Aws, id: string) => Promise<Record<string, string>> {
  async function fetch(aws: Aws, ids: string[]): Promise<ResourceTagSet[] | undefined> {
    const command = new ListTagsForResourcesCommand({ ResourceType: type, ResourceIds: ids });
    return (await aws.client(Route53Client).send(command)).ResourceTagSets;
  }
  const setsById = shared(async (aws) => {
    // One deleted object fails its whole batch. The others are then read alone.
    const sets = await inBatches(await allIds(aws), 10, (ids) =>
      unlessAbsent(fetch(aws, ids), "NoSuchHostedZone", "NoSuchHealthCheck"),
    );
    return indexBy(sets, (set) => set.ResourceId);
  });
  return async (aws, id) => tagMap(((await setsById(aws)).get(id) ?? (await fetch(aws, [id]))?.[0])?.Tags);
}
