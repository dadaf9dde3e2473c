import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "emr-containers CreateVirtualCluster",
      input: {
        name: "spark",
        containerProvider: { type: "EKS", id: "apps", info: { eksInfo: { namespace: "spark" } } },
      },
      type: "aws_emrcontainers_virtual_cluster",
      holds: { name: "spark" },
    },
  ],
});
