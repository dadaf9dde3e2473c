import { defineListed } from "../kit";

const oam = { service: "oam", api: "oam" };

export const link = defineListed({
  type: "aws_oam_link",
  ...oam,
  operation: "ListLinks",
  items: "Items",
  id: "{Arn}",
  name: "{Label ?? Id}",
  exposes: { arn: "{Arn}" },
});

export const sink = defineListed({
  type: "aws_oam_sink",
  ...oam,
  operation: "ListSinks",
  items: "Items",
  id: "{Arn}",
  name: "{Name}",
  exposes: { arn: "{Arn}" },
});

export const sinkPolicy = defineListed({
  type: "aws_oam_sink_policy",
  ...oam,
  parents: [sink],
  operation: "GetSinkPolicy",
  input: { SinkIdentifier: "{parent.Arn}" },
  id: "{parent.Arn}",
  suffix: "policy",
  noneOn: ["ResourceNotFoundException"],
  exists: { present: "Policy" },
});
