import { beingDeleted, defineListed, ownedBy } from "../kit";

const agents = { service: "bedrockagent", api: "bedrock-agent" };

export const agent = defineListed({
  type: "aws_bedrockagent_agent",
  ...agents,
  operation: "ListAgents",
  items: "agentSummaries",
  id: "{agentId}",
  name: "{agentName}",
  exposes: { agent_id: "{agentId}", agent_arn: "arn:{partition}:bedrock:{region}:{account}:agent/{agentId}" },
  rules: [{ when: { field: "agentStatus", equals: "DELETING" }, verdict: beingDeleted("its agentStatus says so") }],
});

/** Only the draft of an agent can be edited. */
const draft = { agentId: "{parent.agentId}", agentVersion: "DRAFT" };

export const agentActionGroup = defineListed({
  type: "aws_bedrockagent_agent_action_group",
  ...agents,
  parents: [agent],
  operation: "ListAgentActionGroups",
  input: draft,
  items: "actionGroupSummaries",
  id: "{actionGroupId},{parent.agentId},DRAFT",
  suffix: "{actionGroupName}",
});

export const agentCollaborator = defineListed({
  type: "aws_bedrockagent_agent_collaborator",
  ...agents,
  parents: [agent],
  operation: "ListAgentCollaborators",
  input: draft,
  items: "agentCollaboratorSummaries",
  id: "{parent.agentId},DRAFT,{collaboratorId}",
  suffix: "{collaboratorName}",
});

export const agentKnowledgeBaseAssociation = defineListed({
  type: "aws_bedrockagent_agent_knowledge_base_association",
  ...agents,
  parents: [agent],
  operation: "ListAgentKnowledgeBases",
  input: draft,
  items: "agentKnowledgeBaseSummaries",
  id: "{parent.agentId},DRAFT,{knowledgeBaseId}",
  suffix: "{knowledgeBaseId}",
});

export const agentAlias = defineListed({
  type: "aws_bedrockagent_agent_alias",
  ...agents,
  parents: [agent],
  operation: "ListAgentAliases",
  input: { agentId: "{parent.agentId}" },
  items: "agentAliasSummaries",
  id: "{agentAliasId},{parent.agentId}",
  exposes: {
    agent_alias_arn: "arn:{partition}:bedrock:{region}:{account}:agent-alias/{parent.agentId}/{agentAliasId}",
  },
  suffix: "{agentAliasName}",
  rules: [
    {
      when: { field: "agentAliasId", equals: "TSTALIASID" },
      verdict: ownedBy("Bedrock", "it is the test alias that every agent has"),
    },
    { when: { field: "agentAliasStatus", equals: "DELETING" }, verdict: beingDeleted("its agentAliasStatus says so") },
  ],
});

export const knowledgeBase = defineListed({
  type: "aws_bedrockagent_knowledge_base",
  ...agents,
  operation: "ListKnowledgeBases",
  items: "knowledgeBaseSummaries",
  id: "{knowledgeBaseId}",
  name: "{name}",
  exposes: {
    id: "{knowledgeBaseId}",
    arn: "arn:{partition}:bedrock:{region}:{account}:knowledge-base/{knowledgeBaseId}",
  },
  holdsData: true,
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

export const dataSource = defineListed({
  type: "aws_bedrockagent_data_source",
  ...agents,
  parents: [knowledgeBase],
  operation: "ListDataSources",
  input: { knowledgeBaseId: "{parent.knowledgeBaseId}" },
  items: "dataSourceSummaries",
  id: "{dataSourceId},{knowledgeBaseId}",
  name: "{name}",
  holdsData: true,
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

export const flow = defineListed({
  type: "aws_bedrockagent_flow",
  ...agents,
  operation: "ListFlows",
  items: "flowSummaries",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
});

export const prompt = defineListed({
  type: "aws_bedrockagent_prompt",
  ...agents,
  operation: "ListPrompts",
  items: "promptSummaries",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
});
