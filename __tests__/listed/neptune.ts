import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "rds CreateDBClusterParameterGroup",
      input: {
        DBClusterParameterGroupName: "graph-cluster",
        DBParameterGroupFamily: "neptune1.3",
        Description: "Graph",
      },
      type: "aws_neptune_cluster_parameter_group",
      holds: { family: "neptune1.3" },
    },
    {
      call: "rds CreateDBParameterGroup",
      input: { DBParameterGroupName: "graph", DBParameterGroupFamily: "neptune1.3", Description: "Graph" },
      type: "aws_neptune_parameter_group",
      holds: { family: "neptune1.3" },
    },
    {
      call: "rds CreateGlobalCluster",
      input: { GlobalClusterIdentifier: "world-graph", Engine: "neptune" },
      type: "aws_neptune_global_cluster",
      holds: { global_cluster_identifier: "world-graph" },
    },
    {
      call: "rds CreateDBCluster",
      input: {
        DBClusterIdentifier: "graph",
        Engine: "neptune",
        BackupRetentionPeriod: 5,
        GlobalClusterIdentifier: "world-graph",
      },
      type: "aws_neptune_cluster",
      holds: { backup_retention_period: 5 },
    },
    {
      call: "rds CreateDBInstance",
      input: {
        DBInstanceIdentifier: "graph-1",
        DBClusterIdentifier: "graph",
        Engine: "neptune",
        DBInstanceClass: "db.r5.large",
      },
      type: "aws_neptune_cluster_instance",
      holds: { instance_class: "db.r5.large" },
    },
    {
      call: "rds CreateDBClusterSnapshot",
      input: { DBClusterIdentifier: "graph", DBClusterSnapshotIdentifier: "graph-launch" },
      type: "aws_neptune_cluster_snapshot",
      holds: { db_cluster_snapshot_identifier: "graph-launch" },
    },
  ],
});
