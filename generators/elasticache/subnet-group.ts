import type { ElasticacheSubnetGroupConfig } from "@cdktf/provider-aws/lib/elasticache-subnet-group";
import { defineGenerator, ownedBy, type Draft } from "../kit";
import { allCacheSubnetGroups, cacheTags } from "./listings";

export const cacheSubnetGroup = defineGenerator({
  type: "aws_elasticache_subnet_group",
  service: "elasticache",
  permissions: ["elasticache:DescribeCacheSubnetGroups", "elasticache:ListTagsForResource"],
  list: allCacheSubnetGroups,
  importId: (group) => group.CacheSubnetGroupName,
  owner: (group) => (group.CacheSubnetGroupName === "default" ? ownedBy("AWS", "its name is default") : undefined),
  read: async (group, aws) => ({ group, tags: await cacheTags(aws, group.ARN) }),
  identify: ({ group }) => ({ vpcId: group.VpcId, exposes: { name: group.CacheSubnetGroupName, arn: group.ARN } }),
  config: ({ group, tags }): Draft<ElasticacheSubnetGroupConfig, "aws_elasticache_subnet_group"> => ({
    name: group.CacheSubnetGroupName,
    description: group.CacheSubnetGroupDescription ?? "",
    subnetIds: group.Subnets?.map((subnet) => subnet.SubnetIdentifier),
    tags,
  }),
  links: { subnetIds: "aws_subnet" },
  arn: { kind: "elasticache:subnetgroup", id: "{rest}" },
  terraformer: "elasticache",
  cloudFormation: { type: "AWS::ElastiCache::SubnetGroup", key: "{id|lower}" },
  vpcAnchor: true,
  diagram: { label: "cache subnet group", rank: 180 },
});
