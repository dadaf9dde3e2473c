import { beingDeleted, defineListed } from "../kit";

const elastic = { service: "docdbelastic", api: "docdb-elastic" };

export const cluster = defineListed({
  type: "aws_docdbelastic_cluster",
  ...elastic,
  operation: "ListClusters",
  items: "clusters",
  id: "{clusterArn}",
  name: "{clusterName}",
  exposes: { arn: "{clusterArn}" },
  holdsData: true,
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});
