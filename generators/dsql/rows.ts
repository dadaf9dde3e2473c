import { beingDeleted, defineListed, defineUnlisted } from "../kit";

const dsql = { service: "dsql", api: "dsql" };

export const cluster = defineListed({
  type: "aws_dsql_cluster",
  ...dsql,
  operation: "ListClusters",
  items: "clusters",
  detail: { operation: "GetCluster", input: { identifier: "{identifier}" } },
  id: "{identifier}",
  name: "{detail.tags.Name ?? identifier}",
  exposes: { identifier: "{identifier}", arn: "{arn}" },
  holdsData: true,
  tags: "detail.tags",
  rules: [
    {
      when: { field: "detail.status", equals: ["DELETING", "DELETED", "PENDING_DELETE"] },
      verdict: beingDeleted("its state says so"),
    },
  ],
});

export const unlisted = defineUnlisted({
  aws_dsql_cluster_peering: "The multi_region_properties of aws_dsql_cluster hold it.",
});
