import {
  ElastiCacheClient,
  paginateDescribeReplicationGroups,
  type ReplicationGroup,
} from "@aws-sdk/client-elasticache";
import type { ElasticacheReplicationGroupConfig } from "@cdktf/provider-aws/lib/elasticache-replication-group";
import { scaledDimensions } from "../dynamodb/scaling";
import {
  checked,
  defineGenerator,
  indexBy,
  listAll,
  MOVED_BY_SCALING,
  MOVED_BY_UPGRADES,
  need,
  shared,
  waive,
  type Draft,
} from "../kit";
import { anyKey } from "../kms/links";
import { ifDeleting, NOT_READ, seedData, terraformSwitch, unlessStock } from "../rds/database";
import { activeTopic, cacheLinks, engineVersion, finalSnapshot, logDelivery } from "./cache";
import { allCacheClusters, tagsWhenAvailable, vpcOfSubnetGroup } from "./listings";

const clustersById = shared(async (aws) => indexBy(await allCacheClusters(aws), (cluster) => cluster.CacheClusterId));
const scaledOn = scaledDimensions("elasticache");
const placement = waive("failovers and resharding move the nodes, and a difference replaces the group");

export const replicationGroup = defineGenerator({
  type: "aws_elasticache_replication_group",
  service: "elasticache",
  permissions: [
    "application-autoscaling:DescribeScalableTargets",
    "elasticache:DescribeCacheClusters",
    "elasticache:DescribeCacheSubnetGroups",
    "elasticache:DescribeReplicationGroups",
    "elasticache:ListTagsForResource",
  ],
  list: (aws) =>
    listAll(
      aws.client(ElastiCacheClient),
      paginateDescribeReplicationGroups,
      { MaxRecords: 100 },
      (page) => page.ReplicationGroups,
    ),
  importId: (group) => group.ReplicationGroupId,
  owner: (group) => ifDeleting(group.Status),
  async read(group, aws) {
    // The group's reply lacks most settings. The provider reads them from this same member.
    const memberId = group.NodeGroups?.[0]?.NodeGroupMembers?.[0]?.CacheClusterId;
    const member = need((await clustersById(aws)).get(memberId), "member cluster");
    const [tags, vpcId, scaled] = await Promise.all([
      tagsWhenAvailable(aws, group.ARN, group.Status),
      vpcOfSubnetGroup(aws, member.CacheSubnetGroupName),
      group.ClusterEnabled ? scaledOn(aws, `replication-group/${group.ReplicationGroupId}`) : undefined,
    ]);
    return { group, member, tags, vpcId, scaled };
  },
  identify: ({ group, vpcId }) => ({
    name: group.ReplicationGroupId,
    vpcId,
    exposes: { id: group.ReplicationGroupId, arn: group.ARN, ...endpointsOf(group) },
  }),
  config: ({ group, member, tags }): Draft<ElasticacheReplicationGroupConfig, "aws_elasticache_replication_group"> => {
    const global = group.GlobalReplicationGroupInfo;
    const isSecondary = global?.GlobalReplicationGroupMemberRole?.toUpperCase() === "SECONDARY";
    // A secondary takes these from its global datastore, and the provider rejects them.
    const own = isSecondary ? undefined : member;
    const shard = group.NodeGroups?.[0];
    return {
      replicationGroupId: group.ReplicationGroupId,
      description: group.Description,
      globalReplicationGroupId: isSecondary ? global.GlobalReplicationGroupId : undefined,
      engine: checked(own?.Engine),
      engineVersion: own && engineVersion(own),
      nodeType: own?.CacheNodeType,
      parameterGroupName: own?.CacheParameterGroup?.CacheParameterGroupName,
      dataTieringEnabled: group.DataTiering === "enabled" || undefined,
      clusterMode: unlessStock(group.ClusterMode, "disabled"),
      numCacheClusters: group.ClusterEnabled ? undefined : group.MemberClusters?.length,
      numNodeGroups: group.ClusterEnabled && own ? group.NodeGroups?.length : undefined,
      replicasPerNodeGroup: group.ClusterEnabled ? (shard?.NodeGroupMembers?.length ?? 1) - 1 : undefined,
      nodeGroupConfiguration: placement,
      preferredCacheClusterAzs: placement,
      automaticFailoverEnabled: group.AutomaticFailover?.startsWith("enabl") || undefined,
      multiAzEnabled: group.MultiAZ === "enabled" || undefined,
      port: (group.ConfigurationEndpoint ?? shard?.PrimaryEndpoint)?.Port,
      subnetGroupName: member.CacheSubnetGroupName,
      securityGroupIds: member.SecurityGroups?.map((group) => group.SecurityGroupId),
      securityGroupNames: own?.CacheSecurityGroups?.map((group) => group.CacheSecurityGroupName),
      networkType: unlessStock(group.NetworkType, "ipv4"),
      ipDiscovery: unlessStock(group.IpDiscovery, "ipv4"),
      // Valkey encrypts at rest unless told not to, so `false` is written too.
      atRestEncryptionEnabled: own?.AtRestEncryptionEnabled?.toString(),
      kmsKeyId: group.KmsKeyId,
      transitEncryptionEnabled: own?.TransitEncryptionEnabled || undefined,
      transitEncryptionMode: unlessStock(own?.TransitEncryptionMode, "required"),
      authToken: waive("AWS never returns the token"),
      authTokenUpdateStrategy: terraformSwitch,
      userGroupIds: group.UserGroupIds,
      autoMinorVersionUpgrade: member.AutoMinorVersionUpgrade === false ? "false" : undefined,
      maintenanceWindow: member.PreferredMaintenanceWindow,
      snapshotRetentionLimit: group.SnapshotRetentionLimit || undefined,
      snapshotWindow: group.SnapshotRetentionLimit ? group.SnapshotWindow : undefined,
      notificationTopicArn: activeTopic(member),
      logDeliveryConfiguration: group.LogDeliveryConfigurations?.map(logDelivery),
      applyImmediately: terraformSwitch,
      finalSnapshotIdentifier: finalSnapshot,
      snapshotArns: seedData,
      snapshotName: seedData,
      tags,
    };
  },
  links: { ...cacheLinks, userGroupIds: "aws_elasticache_user_group", kmsKeyId: anyKey },
  ignore: ({ member, scaled }) => ({
    engine_version: member.AutoMinorVersionUpgrade === false ? undefined : MOVED_BY_UPGRADES,
    notification_topic_arn: activeTopic(member) && NOT_READ,
    num_node_groups: scaled?.has("elasticache:replication-group:NodeGroups") ? MOVED_BY_SCALING : undefined,
    replicas_per_node_group: scaled?.has("elasticache:replication-group:Replicas") ? MOVED_BY_SCALING : undefined,
  }),
  lookup: {
    kind: "cache",
    by: { replicationGroupId: "{id}" },
    // The data source crashes on a group that has neither.
    when: { any: [{ present: "reader_endpoint_address" }, { present: "configuration_endpoint_address" }] },
    gives: ["arn", "primary_endpoint_address", "reader_endpoint_address", "configuration_endpoint_address"],
  },
  holdsData: true,
  notes: ({ group }) => [
    group.AuthTokenEnabled && "AWS never returns its auth token. The code leaves it as it is; a rebuild needs one.",
  ],
  arn: { kind: "elasticache:replicationgroup", id: "{rest}" },
  terraformer: "elasticache",
  cloudFormation: { type: "AWS::ElastiCache::ReplicationGroup", key: "{id|lower}" },
  adopted: { settings: { final_snapshot_identifier: "{id|finalSnapshot}" } },
});

/** The provider reads a shard's own endpoints only where there is no configuration endpoint. */
function endpointsOf({ ConfigurationEndpoint, NodeGroups }: ReplicationGroup): Record<string, string | undefined> {
  if (ConfigurationEndpoint) return { configuration_endpoint_address: ConfigurationEndpoint.Address };
  const [shard] = NodeGroups ?? [];
  return {
    primary_endpoint_address: shard?.PrimaryEndpoint?.Address,
    reader_endpoint_address: shard?.ReaderEndpoint?.Address,
  };
}
