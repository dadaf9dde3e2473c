import { defineListed } from "../kit";

const incidents = { service: "ssmincidents", api: "ssm-incidents" };

export const replicationSet = defineListed({
  type: "aws_ssmincidents_replication_set",
  ...incidents,
  operation: "ListReplicationSets",
  items: "replicationSetArns",
  detail: { operation: "GetReplicationSet", input: { arn: "{item}" } },
  // Every region lists the set and what it replicates, so only the set's first region takes them.
  exists: { field: "region", equals: "{detail.replicationSet.regionMap.*.key}" },
  id: "{item}",
  name: "incident manager",
  exposes: { arn: "{item}" },
  holdsData: true,
});

export const responsePlan = defineListed({
  type: "aws_ssmincidents_response_plan",
  ...incidents,
  parents: [replicationSet],
  operation: "ListResponsePlans",
  items: "responsePlanSummaries",
  id: "{arn}",
  name: "{name}",
  exposes: { arn: "{arn}" },
});
