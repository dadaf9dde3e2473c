import { defineMends, edit } from "../mend";

// The operations of the same names in the Amazon Bedrock API Reference.
export default defineMends("bedrock-agent", {
  // Every agent has a prompt configuration, and the provider counts on it.
  GetAgent: edit(({ agent }) => void (agent.promptOverrideConfiguration ??= { promptConfigurations: [] })),
  // moto can create neither kind, and answers with an error that the rig cannot tell from a real one.
  ListFlows: (call) => call.answer({ flowSummaries: [] }),
  ListPrompts: (call) => call.answer({ promptSummaries: [] }),
});
