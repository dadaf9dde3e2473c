import { beingDeleted, defineListed, defineUnlisted, ownedBy } from "../kit";

const elasticache = { service: "elasticache", api: "elasticache" };

export const serverlessCache = defineListed({
  type: "aws_elasticache_serverless_cache",
  ...elasticache,
  operation: "DescribeServerlessCaches",
  items: "ServerlessCaches",
  id: "{ServerlessCacheName}",
  name: "{ServerlessCacheName}",
  exposes: { arn: "{ARN}" },
  holdsData: true,
  rules: [{ when: { field: "Status", equals: ["deleting", "DELETING"] }, verdict: beingDeleted("its state says so") }],
  arn: { kind: "elasticache:serverlesscache", id: "{rest}" },
});

export const user = defineListed({
  type: "aws_elasticache_user",
  ...elasticache,
  operation: "DescribeUsers",
  items: "Users",
  id: "{UserId}",
  name: "{UserId}",
  exposes: { user_id: "{UserId}", arn: "{ARN}" },
  rules: [
    {
      when: { field: "UserId", pattern: /^default(\.|$)/ },
      verdict: ownedBy("AWS", "ElastiCache makes the default users"),
    },
    { when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") },
  ],
  arn: { kind: "elasticache:user", id: "{rest}" },
});

export const userGroup = defineListed({
  type: "aws_elasticache_user_group",
  ...elasticache,
  operation: "DescribeUserGroups",
  items: "UserGroups",
  id: "{UserGroupId}",
  name: "{UserGroupId}",
  exposes: { user_group_id: "{UserGroupId}", arn: "{ARN}" },
  rules: [
    { when: { field: "UserGroupId", prefix: "default." }, verdict: ownedBy("AWS", "its id starts with default.") },
    { when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") },
  ],
  arn: { kind: "elasticache:usergroup", id: "{rest}" },
});

// Several regions list it. It goes with its primary.
export const globalReplicationGroup = defineListed({
  type: "aws_elasticache_global_replication_group",
  ...elasticache,
  operation: "DescribeGlobalReplicationGroups",
  input: { ShowMemberInfo: true },
  noneOn: [{ name: "InvalidParameterValueException", message: /Access Denied to API Version/ }],
  items: "GlobalReplicationGroups.Members",
  exists: {
    all: [
      { field: "Role", pattern: /^primary$/i },
      { field: "ReplicationGroupRegion", equals: "{region}" },
    ],
  },
  id: "{outer.GlobalReplicationGroupId}",
  name: "{outer.GlobalReplicationGroupId|after -}",
  exposes: { global_replication_group_id: "{outer.GlobalReplicationGroupId}", arn: "{outer.ARN}" },
  rules: [{ when: { field: "outer.Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
  holdsData: true,
});

export const unlisted = defineUnlisted({
  aws_elasticache_reserved_cache_node: "A reservation is a purchase that expires. Code that held it would buy another.",
  aws_elasticache_user_group_association: "The user_ids of aws_elasticache_user_group hold it.",
});
