import {
  ElastiCacheClient,
  paginateDescribeCacheParameterGroups,
  paginateDescribeCacheParameters,
} from "@aws-sdk/client-elasticache";
import type { ElasticacheParameterGroupConfig } from "@cdktf/provider-aws/lib/elasticache-parameter-group";
import { defineGenerator, listAll, ownedBy, type Draft } from "../kit";
import { stockGroupVerdict } from "../rds/parameters";
import { cacheTags } from "./listings";

export const cacheParameterGroup = defineGenerator({
  type: "aws_elasticache_parameter_group",
  service: "elasticache",
  permissions: [
    "elasticache:DescribeCacheParameterGroups",
    "elasticache:DescribeCacheParameters",
    "elasticache:ListTagsForResource",
  ],
  list: (aws) =>
    listAll(
      aws.client(ElastiCacheClient),
      paginateDescribeCacheParameterGroups,
      { MaxRecords: 100 },
      (page) => page.CacheParameterGroups,
    ),
  importId: (group) => group.CacheParameterGroupName,
  owner: (group) =>
    group.IsGlobal
      ? ownedBy("a global datastore", "IsGlobal is true")
      : stockGroupVerdict(group.CacheParameterGroupName),
  read: async (group, aws) => ({
    group,
    parameters: await listAll(
      aws.client(ElastiCacheClient),
      paginateDescribeCacheParameters,
      { CacheParameterGroupName: group.CacheParameterGroupName, Source: "user", MaxRecords: 100 },
      (page) => page.Parameters,
    ),
    tags: await cacheTags(aws, group.ARN),
  }),
  identify: ({ group }) => ({ exposes: { name: group.CacheParameterGroupName, arn: group.ARN } }),
  config: ({ group, parameters, tags }): Draft<ElasticacheParameterGroupConfig, "aws_elasticache_parameter_group"> => ({
    name: group.CacheParameterGroupName,
    family: group.CacheParameterGroupFamily,
    description: group.Description ?? "",
    parameter: parameters.flatMap(({ ParameterName, ParameterValue }) =>
      ParameterValue === undefined ? [] : [{ name: ParameterName?.toLowerCase(), value: ParameterValue }],
    ),
    tags,
  }),
  arn: { kind: "elasticache:parametergroup", id: "{rest}" },
  terraformer: "elasticache",
  cloudFormation: "AWS::ElastiCache::ParameterGroup",
});
