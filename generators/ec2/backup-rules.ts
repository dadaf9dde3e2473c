import { ownedBy, type Row } from "../kit";

/** Images and snapshots that a schedule makes and deletes. */
export const madeByBackups: NonNullable<Row["rules"]> = [
  { when: { field: "Tags.Key", prefix: "aws:backup:" }, verdict: ownedBy("AWS Backup", "it has an aws:backup: tag") },
  {
    when: { field: "Tags.Key", prefix: "aws:dlm:" },
    verdict: ownedBy("Data Lifecycle Manager", "it has an aws:dlm: tag"),
  },
  {
    when: { field: "Tags.Key", equals: "Ec2ImageBuilderArn" },
    verdict: ownedBy("Image Builder", "it has the tag Ec2ImageBuilderArn"),
  },
  {
    when: { field: "Tags.Key", equals: ["AWSElasticDisasterRecoveryManaged", "AWSApplicationMigrationServiceManaged"] },
    verdict: ownedBy("a replication service", "it has that service's tag"),
  },
];
