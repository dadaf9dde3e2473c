import { beingDeleted, defineListed } from "../kit";

const graphs = { service: "neptunegraph", api: "neptune-graph" };

export const graph = defineListed({
  type: "aws_neptunegraph_graph",
  ...graphs,
  operation: "ListGraphs",
  items: "graphs",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  holdsData: true,
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});
