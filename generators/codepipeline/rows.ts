import { defineListed } from "../kit";

const codePipeline = { service: "codepipeline", api: "codepipeline" };

export const customActionType = defineListed({
  type: "aws_codepipeline_custom_action_type",
  ...codePipeline,
  operation: "ListActionTypes",
  input: { actionOwnerFilter: "Custom" },
  items: "actionTypes",
  id: "{id.category}:{id.provider}:{id.version}",
  name: "{id.provider} {id.category} {id.version}",
});
