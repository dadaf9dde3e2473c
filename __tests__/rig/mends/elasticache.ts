import { type Call, child, defineMends, edit, list, type Tree } from "../mend";

/** moto lacks parameter groups and the members of a replication group, and forgets most of a cluster's settings. */

const inRegion = (call: Call, name: string) => call.state(`elasticache ${name} ${call.region}`);
const arn = (call: Call, resource: string) => `arn:aws:elasticache:${call.region}:${call.accountId}:${resource}`;

function parameterGroup(call: Call, input: Tree): Tree {
  const { CacheParameterGroupName, CacheParameterGroupFamily, Description } = input;
  const ARN = arn(call, `parametergroup:${CacheParameterGroupName}`);
  return { CacheParameterGroupName, CacheParameterGroupFamily, Description, IsGlobal: false, ARN };
}

/** What AWS reports of a cluster that was made, alone or in a group, by this request. */
function settings(call: Call, id: string, input: Tree): Tree {
  const isMemcached = input.Engine === "memcached";
  const Endpoint = { Address: `${id}.cache.amazonaws.com`, Port: input.Port ?? (isMemcached ? 11211 : 6379) };
  const version = String(input.EngineVersion ?? (isMemcached ? "1.6.22" : "7.1"));
  const zone = input.PreferredAvailabilityZone ?? `${call.region}a`;
  const groupIds = list<string>(input, "SecurityGroupIds", "SecurityGroupId");
  return {
    CacheClusterId: id,
    ARN: arn(call, `cluster:${id}`),
    CacheClusterStatus: "available",
    Engine: input.Engine ?? "redis",
    EngineVersion: version.split(".").length < 3 ? `${version}.0` : version,
    CacheNodeType: input.CacheNodeType,
    NumCacheNodes: input.NumCacheNodes ?? 1,
    ConfigurationEndpoint: isMemcached ? Endpoint : undefined,
    CacheNodes: { CacheNode: { CacheNodeId: "0001", CustomerAvailabilityZone: zone, Endpoint } },
    PreferredAvailabilityZone: input.AZMode === "cross-az" ? "Multiple" : zone,
    PreferredMaintenanceWindow: input.PreferredMaintenanceWindow ?? "sun:05:00-sun:06:00",
    CacheParameterGroup: { CacheParameterGroupName: input.CacheParameterGroupName ?? "default.redis7" },
    CacheSubnetGroupName: input.CacheSubnetGroupName ?? "default",
    SecurityGroups: { member: groupIds.map((SecurityGroupId) => ({ SecurityGroupId, Status: "active" })) },
    NotificationConfiguration: input.NotificationTopicArn && {
      TopicArn: input.NotificationTopicArn,
      TopicStatus: "active",
    },
    AutoMinorVersionUpgrade: input.AutoMinorVersionUpgrade ?? true,
    AuthTokenEnabled: input.AuthToken !== undefined,
    AtRestEncryptionEnabled: input.AtRestEncryptionEnabled ?? false,
    TransitEncryptionEnabled: input.TransitEncryptionEnabled ?? false,
    TransitEncryptionMode:
      input.TransitEncryptionEnabled === "true" ? (input.TransitEncryptionMode ?? "required") : undefined,
    NetworkType: input.NetworkType ?? "ipv4",
    IpDiscovery: input.IpDiscovery ?? "ipv4",
  };
}

export default defineMends("elasticache", {
  CreateCacheCluster: edit((_body, call) => {
    const id = String(call.params.CacheClusterId);
    inRegion(call, "clusters").set(id, settings(call, id, call.input));
  }),
  async CreateReplicationGroup(call, next) {
    const { NumCacheClusters, ReplicationGroupId } = call.params;
    // moto counts members only by the number of replicas.
    if (NumCacheClusters) call.params.ReplicasPerNodeGroup = Number(NumCacheClusters) - 1;
    const reply = await next();
    if (!reply.ok) return;
    for (const id of list<string>(reply.body, "ReplicationGroup", "MemberClusters", "ClusterId")) {
      inRegion(call, "members").set(id, { ...settings(call, id, call.input), ReplicationGroupId });
    }
  },
  async DescribeCacheClusters(call, next) {
    const { CacheClusterId: id, Marker } = call.params;
    const members = inRegion(call, "members");
    if (members.has(String(id))) return call.answer({ CacheClusters: { CacheCluster: members.get(String(id)) } });
    const reply = await next();
    if (!reply.ok) return;
    const clusters = list(reply.body, "CacheClusters", "CacheCluster");
    for (const cluster of clusters)
      Object.assign(cluster, inRegion(call, "clusters").get(String(cluster.CacheClusterId)));
    if (!id && !Marker) clusters.push(...members.values());
  },
  DescribeReplicationGroups: edit((body) => {
    for (const group of list(body, "ReplicationGroups", "ReplicationGroup")) {
      if (!child(group, "GlobalReplicationGroupInfo").GlobalReplicationGroupId) group.GlobalReplicationGroupInfo = {};
    }
  }),
  CreateCacheParameterGroup(call) {
    inRegion(call, "parameter groups").set(String(call.params.CacheParameterGroupName), call.input);
    return call.answer({ CacheParameterGroup: parameterGroup(call, call.input) });
  },
  ModifyCacheParameterGroup(call) {
    const { CacheParameterGroupName } = call.params;
    const group = inRegion(call, "parameter groups").get(String(CacheParameterGroupName));
    if (!group) return call.fail("CacheParameterGroupNotFound", undefined, 404);
    list(group, "Parameters").push(...list(call.input, "ParameterNameValues", "ParameterNameValue"));
    return call.answer({ CacheParameterGroupName });
  },
  DescribeCacheParameterGroups(call) {
    const name = call.params.CacheParameterGroupName;
    const stock = { CacheParameterGroupName: "default.redis7", CacheParameterGroupFamily: "redis7" };
    const groups = [stock, ...inRegion(call, "parameter groups").values()]
      .filter((group) => !name || group.CacheParameterGroupName === name)
      .map((group) => parameterGroup(call, group));
    if (groups.length === 0) return call.fail("CacheParameterGroupNotFound", undefined, 404);
    return call.answer({ CacheParameterGroups: { CacheParameterGroup: groups } });
  },
  DescribeCacheParameters(call) {
    const group = inRegion(call, "parameter groups").get(String(call.params.CacheParameterGroupName)) ?? {};
    return call.answer({
      Parameters: { Parameter: list(group, "Parameters").map((set) => ({ ...set, Source: "user" })) },
    });
  },
  ListTagsForResource(call) {
    const [, name] = String(call.params.ResourceName).split(":parametergroup:");
    return name && call.answer({ TagList: inRegion(call, "parameter groups").get(name)?.Tags });
  },
});

// moto does not know that caches can be scaled.
export const scaling = defineMends("application-autoscaling", {
  DescribeScalableTargets: (call) =>
    call.params.ServiceNamespace === "elasticache" && call.answer({ ScalableTargets: [] }),
});
