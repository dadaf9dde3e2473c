import { defineType, MOVED_BY_UPGRADES } from "../kit";

export const byId = [
  defineType({
    type: "aws_docdb_global_cluster",
    holdsData: true,
    // The switch for upgrades is on its members, where it is on by default.
    moves: { engine_version: { reason: MOVED_BY_UPGRADES, when: { present: "engine_version" } } },
  }),
  defineType({
    type: "aws_docdb_subnet_group",
    stateTypes: [{ type: "aws_db_subnet_group" }],
    terraformer: "docdb",
    replaced: {
      service: "docdb",
      by: ["aws_db_subnet_group"],
      reason: "DocumentDB shares its subnet groups with RDS, and each gets one resource",
    },
    cloudFormation: "AWS::DocDB::DBSubnetGroup",
  }),
  defineType({ type: "aws_neptune_global_cluster", holdsData: true }),
  defineType({ type: "aws_neptune_cluster_instance", holdsData: true }),
  defineType({ type: "aws_rds_global_cluster", holdsData: true }),
  defineType({ type: "aws_db_snapshot_copy", holdsData: true }),
  defineType({ type: "aws_rds_cluster_snapshot_copy", holdsData: true }),
];
