import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "lakeformation CreateLFTag",
      input: { TagKey: "tier", TagValues: ["public", "internal"] },
      type: "aws_lakeformation_lf_tag",
      holds: { values: ["public", "internal"] },
    },
    {
      call: "lakeformation PutDataLakeSettings",
      input: { DataLakeSettings: { DataLakeAdmins: [{ DataLakePrincipalIdentifier: "{{role}}" }] } },
      type: "aws_lakeformation_data_lake_settings",
      holds: { admins: ["{{role}}"] },
    },
  ],
});
