import { defineMends } from "../mend";

export default defineMends("states", {
  ValidateStateMachineDefinition(call) {
    const { StartAt, States } = JSON.parse(call.params.definition);
    return call.answer({ result: States?.[StartAt] ? "OK" : "FAIL", diagnostics: [] });
  },
  ListStateMachineVersions: (call) => call.answer({ stateMachineVersions: [] }),
});
