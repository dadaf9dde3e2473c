import { beingDeleted, defineListed } from "../kit";

const ivschat = { service: "ivschat", api: "ivschat" };

export const loggingConfiguration = defineListed({
  type: "aws_ivschat_logging_configuration",
  ...ivschat,
  operation: "ListLoggingConfigurations",
  items: "loggingConfigurations",
  id: "{arn}",
  name: "{name ?? arn|last}",
  exposes: { arn: "{arn}" },
  tags: "tags",
  rules: [{ when: { field: "state", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const room = defineListed({
  type: "aws_ivschat_room",
  ...ivschat,
  operation: "ListRooms",
  items: "rooms",
  id: "{arn}",
  name: "{name ?? arn|last}",
  exposes: { arn: "{arn}" },
  tags: "tags",
});
