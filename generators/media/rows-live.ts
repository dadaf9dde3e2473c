import { beingDeleted, defineListed } from "../kit";

const medialive = { service: "medialive", api: "medialive" };

export const multiplex = defineListed({
  type: "aws_medialive_multiplex",
  ...medialive,
  operation: "ListMultiplexes",
  items: "Multiplexes",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  tags: "Tags",
  rules: [{ when: { field: "State", equals: ["DELETING", "DELETED"] }, verdict: beingDeleted("its State says so") }],
});

export const multiplexProgram = defineListed({
  type: "aws_medialive_multiplex_program",
  ...medialive,
  parents: [multiplex],
  operation: "ListMultiplexPrograms",
  input: { MultiplexId: "{parent.Id}" },
  items: "MultiplexPrograms",
  id: "{ProgramName}/{parent.Id}",
  name: "{ProgramName}",
});
