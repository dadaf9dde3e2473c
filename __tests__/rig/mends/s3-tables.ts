import { defineMends, edit, type Handler, type Tree } from "../mend";

// Reads that the provider makes and moto lacks. Each answers as its page in the Amazon S3 API Reference does for an
// object with default settings, which "S3 Tables maintenance" in the User Guide gives.

const answer =
  (body: Tree): Handler =>
  (call) =>
    call.answer(body);
const enabled = (name: string, settings: Tree) => ({ [name]: { status: "enabled", settings: { [name]: settings } } });
const encryption = answer({ encryptionConfiguration: { sseAlgorithm: "AES256" } });

export const tables = defineMends("s3tables", {
  // managedByService is the name of a service, where there is one. moto gives false.
  GetTable: edit((table) => void (table.managedByService ||= undefined)),
  GetTableBucketEncryption: encryption,
  GetTableEncryption: encryption,
  GetTableBucketMaintenanceConfiguration: answer({
    configuration: enabled("icebergUnreferencedFileRemoval", { unreferencedDays: 3, nonCurrentDays: 10 }),
  }),
  GetTableMaintenanceConfiguration: answer({
    configuration: {
      ...enabled("icebergCompaction", { targetFileSizeMB: 512 }),
      ...enabled("icebergSnapshotManagement", { minSnapshotsToKeep: 1, maxSnapshotAgeHours: 120 }),
    },
  }),
  ListTagsForResource: answer({ tags: {} }),
});

export const vectors = defineMends("s3vectors", { ListTagsForResource: answer({ tags: {} }) });
