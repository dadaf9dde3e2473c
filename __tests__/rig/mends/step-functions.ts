import { defineMends, edit } from "../mend";

export default defineMends("states", {
  CreateStateMachine: edit((body, call) => call.state("state machines").set(body.stateMachineArn, call.params)),
  DescribeStateMachine: edit((body, call) => {
    body.type = call.state("state machines").get(body.stateMachineArn)?.type ?? "STANDARD";
    body.loggingConfiguration = { includeExecutionData: false, ...body.loggingConfiguration };
  }),
  ValidateStateMachineDefinition(call) {
    const { StartAt, States } = JSON.parse(call.params.definition);
    return call.answer({ result: States?.[StartAt] ? "OK" : "FAIL", diagnostics: [] });
  },
  ListStateMachineVersions: (call) => call.answer({ stateMachineVersions: [] }),
});
