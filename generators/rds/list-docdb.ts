import { defineListing, groupBy, ownedBy, shared, tagMap } from "../kit";
import { ifDeleting, isStockGroup } from "./database";
import { allDbClusterParameterGroups, allDbClusters, allDbInstances, isDocumentDb } from "./listings";

const instancesByCluster = shared(async (aws) => groupBy(await allDbInstances(aws), (db) => db.DBClusterIdentifier));

export const cluster = defineListing({
  type: "aws_docdb_cluster",
  service: "docdb",
  permissions: ["rds:DescribeDBClusters"],
  list: async (aws) => (await allDbClusters(aws)).filter(({ Engine }) => isDocumentDb(Engine)),
  importId: ({ DBClusterIdentifier }) => DBClusterIdentifier,
  owner: ({ Status }) => ifDeleting(Status),
  identify: ({ DBClusterIdentifier: id, DBClusterArn: arn, TagList }) => ({
    name: id,
    tags: tagMap(TagList),
    exposes: { id, arn },
  }),
});

export const clusterInstance = defineListing({
  type: "aws_docdb_cluster_instance",
  service: "docdb",
  permissions: ["rds:DescribeDBInstances"],
  parents: [cluster],
  list: async (aws, { DBClusterIdentifier }) => (await instancesByCluster(aws)).get(DBClusterIdentifier),
  importId: ({ DBInstanceIdentifier }) => DBInstanceIdentifier,
  owner: ({ DBInstanceStatus }) => ifDeleting(DBInstanceStatus),
  identify: ({ DBInstanceIdentifier, DBSubnetGroup }) => ({ name: DBInstanceIdentifier, vpcId: DBSubnetGroup?.VpcId }),
});

export const clusterParameterGroup = defineListing({
  type: "aws_docdb_cluster_parameter_group",
  service: "docdb",
  permissions: ["rds:DescribeDBClusterParameterGroups"],
  list: async (aws) =>
    (await allDbClusterParameterGroups(aws)).filter((group) => isDocumentDb(group.DBParameterGroupFamily)),
  importId: ({ DBClusterParameterGroupName }) => DBClusterParameterGroupName,
  owner: ({ DBClusterParameterGroupName: name }) =>
    isStockGroup(name) ? ownedBy("AWS", "its name starts with default.") : undefined,
  identify: ({ DBClusterParameterGroupName: name }) => ({ name, exposes: { name } }),
});
