import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_fsx_lustre_file_system",
    holdsData: true,
    // Lustre backs up only a persistent file system that is not linked to S3. The other kinds of FSx are imported safe.
    adopted: {
      settings: { skip_final_backup: false },
      unless: { any: [{ not: { field: "deployment_type", prefix: "PERSISTENT" } }, { present: "import_path" }] },
    },
  }),
  defineType({ type: "aws_fsx_ontap_file_system", holdsData: true }),
  defineType({ type: "aws_fsx_openzfs_file_system", holdsData: true }),
  defineType({ type: "aws_fsx_windows_file_system", holdsData: true }),
];
