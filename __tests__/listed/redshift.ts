import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "redshift CreateSnapshotCopyGrant",
      input: {
        SnapshotCopyGrantName: "copies",
        KmsKeyId: "arn:aws:kms:{{region}}:{{account}}:key/11111111-2222-3333-4444-555555555555",
      },
      type: "aws_redshift_snapshot_copy_grant",
      holds: { snapshot_copy_grant_name: "copies" },
    },
    {
      call: "redshift CreateCluster",
      input: {
        ClusterIdentifier: "warehouse",
        NodeType: "ra3.xlplus",
        ClusterType: "single-node",
        PreferredMaintenanceWindow: "sun:03:00-sun:03:30",
        MasterUsername: "owner",
        MasterUserPassword: "Not-a-real-1",
      },
    },
    {
      call: "redshift CreateClusterSnapshot",
      input: { ClusterIdentifier: "warehouse", SnapshotIdentifier: "year-end" },
      type: "aws_redshift_cluster_snapshot",
      holds: { snapshot_identifier: "year-end" },
    },
    {
      call: "redshift EnableLogging",
      input: { ClusterIdentifier: "warehouse", BucketName: "audit-logs", LogDestinationType: "s3" },
      type: "aws_redshift_logging",
      holds: { bucket_name: "audit-logs" },
    },
    {
      call: "redshift EnableSnapshotCopy",
      input: { ClusterIdentifier: "warehouse", DestinationRegion: "eu-west-1", RetentionPeriod: 3 },
      type: "aws_redshift_snapshot_copy",
      holds: { destination_region: "eu-west-1" },
    },
  ],
});
