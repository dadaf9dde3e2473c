import {
  paginateDescribeDBClusterSnapshots,
  paginateDescribeDBProxies,
  paginateDescribeDBSnapshots,
  paginateDescribeEventSubscriptions,
  paginateDescribeGlobalClusters,
  RDSClient,
} from "@aws-sdk/client-rds";
import {
  defineListing,
  listAll,
  MOVED_BY_UPGRADES,
  orUnknown,
  ownedBy,
  tagMap,
  unsupported,
  type Verdict,
} from "../kit";
import { globalHome } from "../regions";
import { ifDeleting } from "./database";
import { isOtherEngine } from "./listings";

function snapshotOwner(snapshotType: string | undefined): Verdict | undefined {
  if (snapshotType === "manual") return undefined;
  return ownedBy(snapshotType === "awsbackup" ? "AWS Backup" : "RDS", `its SnapshotType is ${orUnknown(snapshotType)}`);
}

export const clusterSnapshot = defineListing({
  type: "aws_db_cluster_snapshot",
  service: "rds",
  permissions: ["rds:DescribeDBClusterSnapshots"],
  list: (aws) =>
    listAll(
      aws.client(RDSClient),
      paginateDescribeDBClusterSnapshots,
      { MaxRecords: 100 },
      // The other engines' types list only manual snapshots, so the rest are accounted for here.
      (page) =>
        page.DBClusterSnapshots?.filter(
          ({ Engine, SnapshotType }) => !isOtherEngine(Engine) || SnapshotType !== "manual",
        ),
    ),
  importId: ({ DBClusterSnapshotIdentifier }) => DBClusterSnapshotIdentifier,
  owner: ({ SnapshotType, Status }) => snapshotOwner(SnapshotType) ?? ifDeleting(Status),
  identify: ({ DBClusterSnapshotIdentifier: name, DBClusterSnapshotArn, VpcId, TagList }) => ({
    name,
    vpcId: VpcId,
    tags: tagMap(TagList),
    exposes: { db_cluster_snapshot_arn: DBClusterSnapshotArn },
  }),
  holdsData: true,
  terraformer: "rds",
});

export const snapshot = defineListing({
  type: "aws_db_snapshot",
  service: "rds",
  permissions: ["rds:DescribeDBSnapshots"],
  list: (aws) =>
    listAll(aws.client(RDSClient), paginateDescribeDBSnapshots, { MaxRecords: 100 }, (page) => page.DBSnapshots),
  importId: ({ DBSnapshotIdentifier }) => DBSnapshotIdentifier,
  owner: ({ SnapshotType, Status }) => snapshotOwner(SnapshotType) ?? ifDeleting(Status),
  identify: ({ DBSnapshotIdentifier: name, DBSnapshotArn, VpcId, TagList }) => ({
    name,
    vpcId: VpcId,
    tags: tagMap(TagList),
    exposes: { db_snapshot_arn: DBSnapshotArn },
  }),
  holdsData: true,
  terraformer: "rds",
});

export const eventSubscription = defineListing({
  type: "aws_db_event_subscription",
  service: "rds",
  permissions: ["rds:DescribeEventSubscriptions"],
  list: (aws) =>
    listAll(
      aws.client(RDSClient),
      paginateDescribeEventSubscriptions,
      { MaxRecords: 100 },
      (page) => page.EventSubscriptionsList,
    ),
  importId: ({ CustSubscriptionId }) => CustSubscriptionId,
  owner: ({ Status }) => ifDeleting(Status),
  identify: ({ CustSubscriptionId }) => ({ name: CustSubscriptionId }),
  arn: { kind: "rds:es", id: "{rest}" },
  terraformer: "rds",
  cloudFormation: "AWS::RDS::EventSubscription",
});

export const proxy = defineListing({
  type: "aws_db_proxy",
  service: "rds",
  permissions: ["rds:DescribeDBProxies"],
  list: (aws) =>
    listAll(aws.client(RDSClient), paginateDescribeDBProxies, { MaxRecords: 100 }, (page) => page.DBProxies),
  importId: ({ DBProxyName }) => DBProxyName,
  owner: ({ Status }) => ifDeleting(Status),
  identify: ({ DBProxyName, VpcId }) => ({ name: DBProxyName, vpcId: VpcId }),
  terraformer: "rds",
  cloudFormation: "AWS::RDS::DBProxy",
});

/** The other engines' types find a global cluster by its writer, so one that has none is accounted for here. */
const withNoWriter = unsupported(
  "it has no writer; --id imports it as an aws_docdb_global_cluster or an aws_neptune_global_cluster",
);

export const globalCluster = defineListing({
  type: "aws_rds_global_cluster",
  service: "rds",
  permissions: ["rds:DescribeGlobalClusters"],
  list: (aws) =>
    listAll(aws.client(RDSClient), paginateDescribeGlobalClusters, { MaxRecords: 100 }, (page) =>
      page.GlobalClusters?.filter(
        ({ Engine, GlobalClusterMembers }) =>
          !isOtherEngine(Engine) || !GlobalClusterMembers?.some(({ IsWriter }) => IsWriter),
      ),
    ),
  importId: ({ GlobalClusterIdentifier }) => GlobalClusterIdentifier,
  // Every region lists it. It goes with its writer.
  home: ({ GlobalClusterMembers }, aws) =>
    GlobalClusterMembers?.find(({ IsWriter }) => IsWriter)?.DBClusterArn?.split(":")[3] ?? globalHome(aws.partition),
  owner: ({ Status, Engine }) => ifDeleting(Status) ?? (isOtherEngine(Engine) ? withNoWriter : undefined),
  identify: ({ GlobalClusterIdentifier: id }) => ({ name: id, exposes: { id } }),
  terraformer: "rds",
  // The switch for upgrades is on its members, where it is on by default.
  moves: { engine_version: { reason: MOVED_BY_UPGRADES, when: { present: "engine_version" } } },
});
