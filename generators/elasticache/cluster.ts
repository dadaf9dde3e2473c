import { checked, defineGenerator, MOVED_BY_UPGRADES, ownedBy, waive } from "../kit";
import { ifDeleting, NOT_READ, seedData, terraformSwitch, unlessStock } from "../rds/database";
import { activeTopic, cacheLinks, engineVersion, finalSnapshot, logDelivery, type ClusterDraft } from "./cache";
import { allCacheClusters, tagsWhenAvailable, vpcOfSubnetGroup } from "./listings";

/** What AWS gives as the zone of a Memcached cluster whose nodes are spread out. */
const SEVERAL_ZONES = "Multiple";

export const cacheCluster = defineGenerator({
  type: "aws_elasticache_cluster",
  service: "elasticache",
  permissions: [
    "elasticache:DescribeCacheClusters",
    "elasticache:DescribeCacheSubnetGroups",
    "elasticache:ListTagsForResource",
  ],
  list: allCacheClusters,
  importId: (cluster) => cluster.CacheClusterId,
  owner: ({ ReplicationGroupId, CacheClusterStatus }) =>
    ReplicationGroupId
      ? ownedBy(`replication group ${ReplicationGroupId}`, "ReplicationGroupId is set")
      : ifDeleting(CacheClusterStatus),
  read: async (cluster, aws) => ({
    cluster,
    tags: await tagsWhenAvailable(aws, cluster.ARN, cluster.CacheClusterStatus),
    vpcId: await vpcOfSubnetGroup(aws, cluster.CacheSubnetGroupName),
  }),
  identify: ({ cluster, vpcId }) => ({
    name: cluster.CacheClusterId,
    vpcId,
    exposes: { id: cluster.CacheClusterId, arn: cluster.ARN },
  }),
  config: ({ cluster, tags }): ClusterDraft => ({
    clusterId: cluster.CacheClusterId,
    replicationGroupId: waive("a member belongs to its aws_elasticache_replication_group"),
    engine: checked(cluster.Engine),
    engineVersion: engineVersion(cluster),
    nodeType: cluster.CacheNodeType,
    numCacheNodes: cluster.NumCacheNodes,
    parameterGroupName: cluster.CacheParameterGroup?.CacheParameterGroupName,
    port: (cluster.ConfigurationEndpoint ?? cluster.CacheNodes?.[0]?.Endpoint)?.Port,
    subnetGroupName: cluster.CacheSubnetGroupName,
    securityGroupIds: cluster.SecurityGroups?.map((group) => group.SecurityGroupId),
    azMode: cluster.PreferredAvailabilityZone === SEVERAL_ZONES ? "cross-az" : undefined,
    availabilityZone: unlessStock(cluster.PreferredAvailabilityZone, SEVERAL_ZONES),
    preferredAvailabilityZones: waive("it only places new nodes, and the provider never reads it"),
    outpostMode: cluster.PreferredOutpostArn ? "single-outpost" : undefined,
    preferredOutpostArn: cluster.PreferredOutpostArn,
    networkType: unlessStock(cluster.NetworkType, "ipv4"),
    ipDiscovery: unlessStock(cluster.IpDiscovery, "ipv4"),
    transitEncryptionEnabled: cluster.TransitEncryptionEnabled || undefined,
    autoMinorVersionUpgrade: cluster.AutoMinorVersionUpgrade ? undefined : "false",
    maintenanceWindow: cluster.PreferredMaintenanceWindow,
    snapshotRetentionLimit: cluster.SnapshotRetentionLimit || undefined,
    snapshotWindow: cluster.SnapshotRetentionLimit ? cluster.SnapshotWindow : undefined,
    notificationTopicArn: activeTopic(cluster),
    logDeliveryConfiguration: cluster.LogDeliveryConfigurations?.map(logDelivery),
    applyImmediately: terraformSwitch,
    finalSnapshotIdentifier: finalSnapshot,
    snapshotArns: seedData,
    snapshotName: seedData,
    tags,
  }),
  links: cacheLinks,
  ignore: ({ cluster }) => ({
    engine_version: cluster.AutoMinorVersionUpgrade ? MOVED_BY_UPGRADES : undefined,
    outpost_mode: cluster.PreferredOutpostArn && NOT_READ,
  }),
  holdsData: true,
  arn: { kind: "elasticache:cluster", id: "{rest}" },
  terraformer: "elasticache",
  cloudFormation: { type: "AWS::ElastiCache::CacheCluster", key: "{id|lower}" },
  adopted: {
    settings: { final_snapshot_identifier: "{id|finalSnapshot}" },
    unless: { any: [{ field: "engine", equals: "memcached" }, { present: "replication_group_id" }] },
  },
});
