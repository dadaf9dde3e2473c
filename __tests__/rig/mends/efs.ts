import { defineMends, edit, list } from "../mend";

export default defineMends("efs", {
  DescribeFileSystems: edit((body) => {
    for (const system of list(body, "FileSystems")) {
      system.FileSystemProtection ??= { ReplicationOverwriteProtection: "ENABLED" };
    }
  }),
  // moto answers with the policy alone.
  DescribeFileSystemPolicy: edit((body, call) => (body.FileSystemId ??= call.params.FileSystemId)),
});
