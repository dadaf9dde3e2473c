import { defineType } from "../kit";
import { MOVED_BY_DEPLOYMENTS } from "../kit/moved";

export const byId = [
  defineType({ type: "aws_bedrockagentcore_agent_runtime", moves: { agent_runtime_artifact: MOVED_BY_DEPLOYMENTS } }),
  defineType({
    type: "aws_bedrockagentcore_agent_runtime_endpoint",
    moves: { agent_runtime_version: MOVED_BY_DEPLOYMENTS },
  }),
];
