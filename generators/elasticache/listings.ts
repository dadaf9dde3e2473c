import {
  ElastiCacheClient,
  ListTagsForResourceCommand,
  paginateDescribeCacheClusters,
  paginateDescribeCacheSubnetGroups,
} from "@aws-sdk/client-elasticache";
import { indexBy, listAll, optional, orUnknown, shared, tagMap, type Aws } from "../kit";

/** ElastiCache listings that several generators read. */

export const allCacheClusters = shared((aws) =>
  listAll(
    aws.client(ElastiCacheClient),
    paginateDescribeCacheClusters,
    { MaxRecords: 100, ShowCacheNodeInfo: true },
    (page) => page.CacheClusters,
  ),
);

export const allCacheSubnetGroups = shared((aws) =>
  listAll(
    aws.client(ElastiCacheClient),
    paginateDescribeCacheSubnetGroups,
    { MaxRecords: 100 },
    (page) => page.CacheSubnetGroups,
  ),
);

const subnetGroupsByName = shared(async (aws) =>
  indexBy(await allCacheSubnetGroups(aws), (group) => group.CacheSubnetGroupName),
);

export async function vpcOfSubnetGroup(aws: Aws, name: string | undefined): Promise<string | undefined> {
  return (await optional(aws, subnetGroupsByName(aws), "a cache's VPC is not known"))?.get(name)?.VpcId;
}

export async function cacheTags(aws: Aws, arn: string | undefined): Promise<Record<string, string>> {
  const reply = await aws.client(ElastiCacheClient).send(new ListTagsForResourceCommand({ ResourceName: arn }));
  return tagMap(reply.TagList);
}

/**
 * Tags of a cluster or replication group. ElastiCache answers "not found" for one that is busy, which must not look
 * like a deletion.
 */
export async function tagsWhenAvailable(
  aws: Aws,
  arn: string | undefined,
  status: string | undefined,
): Promise<Record<string, string>> {
  try {
    return await cacheTags(aws, arn);
  } catch (error) {
    if (status === "available" || !(error instanceof Error && error.name.includes("NotFound"))) throw error;
    throw new Error(`its tags cannot be read while its status is ${orUnknown(status)}; import again later`, {
      cause: error,
    });
  }
}
