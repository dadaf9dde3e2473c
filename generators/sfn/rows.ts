import { defineListed } from "../kit";
import { stateMachine } from "./state-machine";

const stepFunctions = { service: "sfn", api: "stepfunctions" };

export const alias = defineListed({
  type: "aws_sfn_alias",
  ...stepFunctions,
  parents: [stateMachine],
  parentFields: ["stateMachineArn"],
  operation: "ListStateMachineAliases",
  input: { stateMachineArn: "{parent.stateMachineArn}" },
  items: "stateMachineAliases",
  id: "{stateMachineAliasArn}",
  suffix: "{stateMachineAliasArn|last}",
  exposes: { arn: "{stateMachineAliasArn}" },
});
