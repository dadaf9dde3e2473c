import { beingDeleted, defineListed, defineUnlisted } from "../kit";
import { dbInstance } from "./db-instance";
import { proxy } from "./list-rds";
import { rdsCluster } from "./rds-cluster";

const rds = { service: "rds", api: "rds" };

export const instanceRole = defineListed({
  type: "aws_db_instance_role_association",
  ...rds,
  parents: [dbInstance],
  parentFields: ["db.DBInstanceIdentifier"],
  operation: "DescribeDBInstances",
  input: { DBInstanceIdentifier: "{parent.db.DBInstanceIdentifier}" },
  items: "DBInstances.AssociatedRoles",
  id: "{outer.DBInstanceIdentifier},{RoleArn}",
  suffix: "{FeatureName}",
});

// Where no role names a feature, the cluster's iam_roles holds them all.
export const clusterRole = defineListed({
  type: "aws_rds_cluster_role_association",
  ...rds,
  parents: [rdsCluster],
  parentFields: ["cluster.DBClusterIdentifier"],
  operation: "DescribeDBClusters",
  input: { DBClusterIdentifier: "{parent.cluster.DBClusterIdentifier}" },
  items: "DBClusters.AssociatedRoles",
  exists: { present: "outer.AssociatedRoles.FeatureName" },
  id: "{outer.DBClusterIdentifier},{RoleArn}",
  suffix: "{FeatureName ?? RoleArn|last}",
});

export const activityStream = defineListed({
  type: "aws_rds_cluster_activity_stream",
  ...rds,
  parents: [rdsCluster],
  parentFields: ["cluster.DBClusterIdentifier"],
  operation: "DescribeDBClusters",
  input: { DBClusterIdentifier: "{parent.cluster.DBClusterIdentifier}" },
  items: "DBClusters",
  exists: { field: "ActivityStreamStatus", equals: ["started", "starting"] },
  id: "{DBClusterArn}",
});

export const clusterEndpoint = defineListed({
  type: "aws_rds_cluster_endpoint",
  ...rds,
  parents: [rdsCluster],
  parentFields: ["cluster.DBClusterIdentifier"],
  operation: "DescribeDBClusterEndpoints",
  input: { DBClusterIdentifier: "{parent.cluster.DBClusterIdentifier}" },
  items: "DBClusterEndpoints",
  exists: { field: "EndpointType", equals: "CUSTOM" },
  id: "{DBClusterEndpointIdentifier}",
  name: "{DBClusterEndpointIdentifier}",
  exposes: { arn: "{DBClusterEndpointArn}" },
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

export const proxyTargetGroup = defineListed({
  type: "aws_db_proxy_default_target_group",
  ...rds,
  parents: [proxy],
  parentFields: ["DBProxyName"],
  operation: "DescribeDBProxyTargetGroups",
  input: { DBProxyName: "{parent.DBProxyName}" },
  items: "TargetGroups",
  exists: { field: "IsDefault", equals: true },
  id: "{DBProxyName}",
  exposes: { arn: "{TargetGroupArn}" },
});

// RDS also lists each instance of a tracked cluster, which nobody registered.
export const proxyTarget = defineListed({
  type: "aws_db_proxy_target",
  ...rds,
  parents: [proxy],
  parentFields: ["DBProxyName"],
  operation: "DescribeDBProxyTargets",
  input: { DBProxyName: "{parent.DBProxyName}" },
  items: "Targets",
  exists: { any: [{ field: "Type", equals: "TRACKED_CLUSTER" }, { absent: "TrackedClusterId" }] },
  id: "{parent.DBProxyName}/default/{Type}/{RdsResourceId}",
  suffix: "{RdsResourceId}",
});

export const proxyEndpoint = defineListed({
  type: "aws_db_proxy_endpoint",
  ...rds,
  parents: [proxy],
  parentFields: ["DBProxyName"],
  operation: "DescribeDBProxyEndpoints",
  input: { DBProxyName: "{parent.DBProxyName}" },
  items: "DBProxyEndpoints",
  exists: { not: { field: "IsDefault", equals: true } },
  id: "{DBProxyName}/{DBProxyEndpointName}",
  name: "{DBProxyEndpointName}",
  vpcId: "{VpcId}",
  exposes: { arn: "{DBProxyEndpointArn}" },
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

// It lives in the region that receives the backups.
export const backupsReplication = defineListed({
  type: "aws_db_instance_automated_backups_replication",
  ...rds,
  operation: "DescribeDBInstanceAutomatedBackups",
  items: "DBInstanceAutomatedBackups",
  exists: {
    all: [
      { field: "Status", pattern: /^(replicating|pending)$/i },
      { not: { field: "DBInstanceArn", prefix: "arn:{partition}:rds:{region}:" } },
    ],
  },
  id: "{DBInstanceAutomatedBackupsArn}",
  name: "{DBInstanceIdentifier}",
  holdsData: true,
});

export const certificate = defineListed({
  type: "aws_rds_certificate",
  ...rds,
  operation: "DescribeCertificates",
  items: "Certificates",
  exists: { field: "CustomerOverride", equals: true },
  id: "{region}",
  name: "default",
});

// The listing is AWS's catalogue of engines. Only a custom version has an ARN in the account.
export const customEngineVersion = defineListed({
  type: "aws_rds_custom_db_engine_version",
  ...rds,
  operation: "DescribeDBEngineVersions",
  input: {
    IncludeAll: true,
    Filters: [
      {
        Name: "engine",
        Values: [
          "custom-oracle-ee",
          "custom-oracle-ee-cdb",
          "custom-oracle-se2",
          "custom-oracle-se2-cdb",
          "custom-sqlserver-dev",
          "custom-sqlserver-ee",
          "custom-sqlserver-se",
          "custom-sqlserver-web",
        ],
      },
    ],
  },
  items: "DBEngineVersions",
  exists: { field: "DBEngineVersionArn", prefix: "arn:{partition}:rds:{region}:{account}:" },
  id: "{Engine}:{EngineVersion}",
  name: "{Engine}-{EngineVersion}",
  exposes: { arn: "{DBEngineVersionArn}" },
  tags: "TagList",
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

export const integration = defineListed({
  type: "aws_rds_integration",
  ...rds,
  operation: "DescribeIntegrations",
  items: "Integrations",
  exists: { field: "IntegrationArn", prefix: "arn:{partition}:rds:" },
  id: "{IntegrationArn}",
  name: "{IntegrationName}",
  exposes: { arn: "{IntegrationArn}" },
  tags: "Tags",
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

export const shardGroup = defineListed({
  type: "aws_rds_shard_group",
  ...rds,
  operation: "DescribeDBShardGroups",
  items: "DBShardGroups",
  id: "{DBShardGroupIdentifier}",
  name: "{DBShardGroupIdentifier}",
  exposes: { arn: "{DBShardGroupArn}" },
  holdsData: true,
  tags: "TagList",
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

export const unlisted = defineUnlisted({
  aws_db_snapshot_copy: "A copy is a snapshot like any other, and is imported as an aws_db_snapshot.",
  aws_rds_cluster_snapshot_copy: "A copy is a snapshot like any other, and is imported as an aws_db_cluster_snapshot.",
  aws_rds_export_task: "An export is a job that runs once, not infrastructure.",
  aws_rds_instance_state: "It only starts and stops an aws_db_instance, and is no object of its own.",
  aws_rds_reserved_instance: "A reservation is a purchase that expires. Code that held it would buy another.",
});
