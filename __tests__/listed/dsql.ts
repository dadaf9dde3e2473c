import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "dsql CreateCluster",
      input: { deletionProtectionEnabled: true, tags: { team: "data" } },
      type: "aws_dsql_cluster",
      holds: { deletion_protection_enabled: true },
    },
  ],
});
