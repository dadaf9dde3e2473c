import { beingDeleted, defineListed } from "../kit";

const pipes = { service: "pipes", api: "pipes" };

export const pipe = defineListed({
  type: "aws_pipes_pipe",
  ...pipes,
  operation: "ListPipes",
  items: "Pipes",
  id: "{Name}",
  name: "{Name}",
  exposes: { arn: "{Arn}" },
  rules: [{ when: { field: "CurrentState", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});
