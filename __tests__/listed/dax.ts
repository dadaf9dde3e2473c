import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "dax CreateCluster",
      input: { ClusterName: "sessions", NodeType: "dax.t3.small", ReplicationFactor: 1, IamRoleArn: "{{role}}" },
      type: "aws_dax_cluster",
      holds: { node_type: "dax.t3.small" },
    },
  ],
});
