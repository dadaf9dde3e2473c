import { defineListing, groupBy, MOVED_BY_UPGRADES, ownedBy, shared, tagMap } from "../kit";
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
  holdsData: true,
  // RDS and DocumentDB share one API, and terraformer files what it lists under either's types.
  stateTypes: [{ type: "aws_rds_cluster", when: { field: "engine", prefix: "aurora" } }],
  terraformer: "docdb",
  cloudFormation: "AWS::DocDB::DBCluster",
  // The switch for upgrades is on its members, where it is on by default.
  moves: { engine_version: { reason: MOVED_BY_UPGRADES, when: { present: "engine_version" } } },
  // Naming the snapshot would send AWS an empty modification. With no name, a destroy is refused.
  adopted: { settings: { skip_final_snapshot: false } },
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
  stateTypes: [{ type: "aws_rds_cluster_instance", when: { field: "engine", prefix: "aurora" } }],
  terraformer: "docdb",
  cloudFormation: "AWS::DocDB::DBInstance",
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
  stateTypes: [{ type: "aws_rds_cluster_parameter_group", when: { field: "family", prefix: "aurora" } }],
  terraformer: "docdb",
  cloudFormation: "AWS::DocDB::DBClusterParameterGroup",
});
