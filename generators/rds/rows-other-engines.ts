import { beingDeleted, defineListed, defineUnlisted, ownedBy } from "../kit";

/** DocumentDB and Neptune keep their objects in the RDS API, where the engine tells them apart. */

const docdb = { service: "docdb", api: "rds" };

// Every region lists it. It goes with its writer.
export const docdbGlobalCluster = defineListed({
  type: "aws_docdb_global_cluster",
  ...docdb,
  operation: "DescribeGlobalClusters",
  items: "GlobalClusters.GlobalClusterMembers",
  exists: {
    all: [
      { field: "outer.Engine", equals: "docdb" },
      { field: "IsWriter", equals: true },
      { field: "DBClusterArn", prefix: "arn:{partition}:rds:{region}:" },
    ],
  },
  id: "{outer.GlobalClusterIdentifier}",
  name: "{outer.GlobalClusterIdentifier}",
  exposes: { id: "{outer.GlobalClusterIdentifier}", arn: "{outer.GlobalClusterArn}" },
  rules: [{ when: { field: "outer.Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
  misses: "Global clusters with no writer. The report names each under aws_rds_global_cluster.",
});

export const docdbSnapshot = defineListed({
  type: "aws_docdb_cluster_snapshot",
  ...docdb,
  operation: "DescribeDBClusterSnapshots",
  input: { SnapshotType: "manual" },
  items: "DBClusterSnapshots",
  exists: { field: "Engine", equals: "docdb" },
  id: "{DBClusterSnapshotIdentifier}",
  name: "{DBClusterSnapshotIdentifier}",
  vpcId: "{VpcId}",
  exposes: { db_cluster_snapshot_arn: "{DBClusterSnapshotArn}" },
  holdsData: true,
  tags: "TagList",
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

const neptune = { service: "neptune", api: "rds" };

export const neptuneCluster = defineListed({
  type: "aws_neptune_cluster",
  ...neptune,
  operation: "DescribeDBClusters",
  input: { Filters: [{ Name: "engine", Values: ["neptune"] }] },
  items: "DBClusters",
  exists: { field: "Engine", equals: "neptune" },
  id: "{DBClusterIdentifier}",
  name: "{DBClusterIdentifier}",
  exposes: { id: "{DBClusterIdentifier}", arn: "{DBClusterArn}" },
  holdsData: true,
  tags: "TagList",
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

export const neptuneInstance = defineListed({
  type: "aws_neptune_cluster_instance",
  ...neptune,
  parents: [neptuneCluster],
  operation: "DescribeDBInstances",
  input: { Filters: [{ Name: "db-cluster-id", Values: ["{parent.DBClusterIdentifier}"] }] },
  items: "DBInstances",
  id: "{DBInstanceIdentifier}",
  name: "{DBInstanceIdentifier}",
  vpcId: "{DBSubnetGroup.VpcId}",
  exposes: { arn: "{DBInstanceArn}" },
  tags: "TagList",
  rules: [
    {
      when: { field: "DBInstanceIdentifier", prefix: "autoscaled-reader" },
      verdict: ownedBy("Neptune", "its name marks a reader that auto scaling added"),
    },
    { when: { field: "DBInstanceStatus", equals: "deleting" }, verdict: beingDeleted("its state says so") },
  ],
});

export const neptuneEndpoint = defineListed({
  type: "aws_neptune_cluster_endpoint",
  ...neptune,
  parents: [neptuneCluster],
  operation: "DescribeDBClusterEndpoints",
  input: { DBClusterIdentifier: "{parent.DBClusterIdentifier}" },
  items: "DBClusterEndpoints",
  exists: { field: "EndpointType", equals: "CUSTOM" },
  id: "{DBClusterIdentifier}:{DBClusterEndpointIdentifier}",
  name: "{DBClusterEndpointIdentifier}",
  exposes: { arn: "{DBClusterEndpointArn}" },
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

export const neptuneClusterParameterGroup = defineListed({
  type: "aws_neptune_cluster_parameter_group",
  ...neptune,
  operation: "DescribeDBClusterParameterGroups",
  items: "DBClusterParameterGroups",
  exists: { field: "DBParameterGroupFamily", prefix: "neptune" },
  id: "{DBClusterParameterGroupName}",
  name: "{DBClusterParameterGroupName}",
  exposes: { name: "{DBClusterParameterGroupName}", arn: "{DBClusterParameterGroupArn}" },
  rules: [
    {
      when: { field: "DBClusterParameterGroupName", prefix: "default." },
      verdict: ownedBy("AWS", "its name starts with default."),
    },
  ],
});

export const neptuneParameterGroup = defineListed({
  type: "aws_neptune_parameter_group",
  ...neptune,
  operation: "DescribeDBParameterGroups",
  items: "DBParameterGroups",
  exists: { field: "DBParameterGroupFamily", prefix: "neptune" },
  id: "{DBParameterGroupName}",
  name: "{DBParameterGroupName}",
  exposes: { name: "{DBParameterGroupName}", arn: "{DBParameterGroupArn}" },
  rules: [
    {
      when: { field: "DBParameterGroupName", prefix: "default." },
      verdict: ownedBy("AWS", "its name starts with default."),
    },
  ],
});

// Every region lists it. It goes with its writer.
export const neptuneGlobalCluster = defineListed({
  type: "aws_neptune_global_cluster",
  ...neptune,
  operation: "DescribeGlobalClusters",
  items: "GlobalClusters.GlobalClusterMembers",
  exists: {
    all: [
      { field: "outer.Engine", equals: "neptune" },
      { field: "IsWriter", equals: true },
      { field: "DBClusterArn", prefix: "arn:{partition}:rds:{region}:" },
    ],
  },
  id: "{outer.GlobalClusterIdentifier}",
  name: "{outer.GlobalClusterIdentifier}",
  exposes: { id: "{outer.GlobalClusterIdentifier}", arn: "{outer.GlobalClusterArn}" },
  rules: [{ when: { field: "outer.Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
  misses: "Global clusters with no writer. The report names each under aws_rds_global_cluster.",
});

export const neptuneSnapshot = defineListed({
  type: "aws_neptune_cluster_snapshot",
  ...neptune,
  operation: "DescribeDBClusterSnapshots",
  input: { SnapshotType: "manual" },
  items: "DBClusterSnapshots",
  exists: { field: "Engine", equals: "neptune" },
  id: "{DBClusterSnapshotIdentifier}",
  name: "{DBClusterSnapshotIdentifier}",
  vpcId: "{VpcId}",
  exposes: { db_cluster_snapshot_arn: "{DBClusterSnapshotArn}" },
  holdsData: true,
  tags: "TagList",
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

export const unlisted = defineUnlisted({
  aws_docdb_event_subscription:
    "RDS, DocumentDB and Neptune share subscriptions, and each is imported as an aws_db_event_subscription.",
  aws_docdb_subnet_group:
    "RDS, DocumentDB and Neptune share subnet groups, and each is imported as an aws_db_subnet_group.",
  aws_neptune_event_subscription:
    "RDS, DocumentDB and Neptune share subscriptions, and each is imported as an aws_db_event_subscription.",
  aws_neptune_subnet_group:
    "RDS, DocumentDB and Neptune share subnet groups, and each is imported as an aws_db_subnet_group.",
});
