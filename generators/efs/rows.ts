import { beingDeleted, defineListed } from "../kit";

const efs = { service: "efs", api: "efs" };

// Both ends list it. It goes with its source.
export const replication = defineListed({
  type: "aws_efs_replication_configuration",
  ...efs,
  operation: "DescribeReplicationConfigurations",
  noneOn: ["ReplicationNotFound"],
  items: "Replications",
  exists: { field: "SourceFileSystemArn", prefix: "arn:{partition}:elasticfilesystem:{region}:{account}:" },
  id: "{SourceFileSystemId}",
  name: "{SourceFileSystemId}",
  rules: [{ when: { field: "Destinations.Status", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});
