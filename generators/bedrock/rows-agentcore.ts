import { beingDeleted, defineListed, defineUnlisted, ownedBy } from "../kit";

const agentCore = { service: "bedrockagentcore", api: "bedrock-agentcore-control" };

const deleted = { when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its status says so") };

export const agentRuntime = defineListed({
  type: "aws_bedrockagentcore_agent_runtime",
  ...agentCore,
  operation: "ListAgentRuntimes",
  items: "agentRuntimes",
  id: "{agentRuntimeId}",
  name: "{agentRuntimeName}",
  exposes: { agent_runtime_id: "{agentRuntimeId}", agent_runtime_arn: "{agentRuntimeArn}" },
  rules: [deleted],
});

export const agentRuntimeEndpoint = defineListed({
  type: "aws_bedrockagentcore_agent_runtime_endpoint",
  ...agentCore,
  parents: [agentRuntime],
  operation: "ListAgentRuntimeEndpoints",
  input: { agentRuntimeId: "{parent.agentRuntimeId}" },
  items: "runtimeEndpoints",
  id: "{parent.agentRuntimeId},{name}",
  exposes: { agent_runtime_endpoint_arn: "{agentRuntimeEndpointArn}" },
  suffix: "{name}",
  rules: [
    {
      when: { field: "name", equals: "DEFAULT" },
      verdict: ownedBy("AgentCore", "it is the endpoint that every runtime has"),
    },
    deleted,
  ],
});

export const browser = defineListed({
  type: "aws_bedrockagentcore_browser",
  ...agentCore,
  operation: "ListBrowsers",
  input: { type: "CUSTOM" },
  items: "browserSummaries",
  id: "{browserId}",
  name: "{name}",
  exposes: { browser_id: "{browserId}", browser_arn: "{browserArn}" },
  rules: [{ when: { field: "status", equals: ["DELETING", "DELETED"] }, verdict: beingDeleted("its status says so") }],
});

export const codeInterpreter = defineListed({
  type: "aws_bedrockagentcore_code_interpreter",
  ...agentCore,
  operation: "ListCodeInterpreters",
  input: { type: "CUSTOM" },
  items: "codeInterpreterSummaries",
  id: "{codeInterpreterId}",
  name: "{name}",
  exposes: { code_interpreter_id: "{codeInterpreterId}", code_interpreter_arn: "{codeInterpreterArn}" },
  rules: [{ when: { field: "status", equals: ["DELETING", "DELETED"] }, verdict: beingDeleted("its status says so") }],
});

export const gateway = defineListed({
  type: "aws_bedrockagentcore_gateway",
  ...agentCore,
  operation: "ListGateways",
  items: "items",
  id: "{gatewayId}",
  name: "{name}",
  exposes: { gateway_id: "{gatewayId}" },
  rules: [deleted],
});

export const gatewayTarget = defineListed({
  type: "aws_bedrockagentcore_gateway_target",
  ...agentCore,
  parents: [gateway],
  operation: "ListGatewayTargets",
  input: { gatewayIdentifier: "{parent.gatewayId}" },
  items: "items",
  id: "{parent.gatewayId},{targetId}",
  name: "{name}",
  rules: [deleted],
});

export const memory = defineListed({
  type: "aws_bedrockagentcore_memory",
  ...agentCore,
  operation: "ListMemories",
  items: "memories",
  id: "{id}",
  name: "{id|before -}",
  exposes: { id: "{id}", arn: "{arn}" },
  holdsData: true,
  rules: [
    { when: { present: "managedByResourceArn" }, verdict: ownedBy("AgentCore", "it has a managedByResourceArn") },
    deleted,
  ],
});

export const memoryStrategy = defineListed({
  type: "aws_bedrockagentcore_memory_strategy",
  ...agentCore,
  parents: [memory],
  operation: "GetMemory",
  input: { memoryId: "{parent.id}" },
  items: "memory.strategies",
  id: "{parent.id},{strategyId}",
  name: "{name}",
  rules: [deleted],
});

export const apiKeyCredentialProvider = defineListed({
  type: "aws_bedrockagentcore_api_key_credential_provider",
  ...agentCore,
  operation: "ListApiKeyCredentialProviders",
  items: "credentialProviders",
  id: "{name}",
  name: "{name}",
  exposes: { name: "{name}", credential_provider_arn: "{credentialProviderArn}" },
});

export const tokenVaultCmk = defineListed({
  type: "aws_bedrockagentcore_token_vault_cmk",
  ...agentCore,
  operation: "GetTokenVault",
  noneOn: ["ResourceNotFoundException"],
  exists: { field: "kmsConfiguration.keyType", equals: "CustomerManagedKey" },
  id: "{tokenVaultId}",
  name: "{tokenVaultId}",
});

/** The id of a runtime or gateway ends in ten random characters. A plain word of ten letters does not match. */
const generatedId = /-(?![a-z]{10}$)[A-Za-z\d]{10}$/;

export const workloadIdentity = defineListed({
  type: "aws_bedrockagentcore_workload_identity",
  ...agentCore,
  operation: "ListWorkloadIdentities",
  items: "workloadIdentities",
  id: "{name}",
  name: "{name}",
  exposes: { name: "{name}", workload_identity_arn: "{workloadIdentityArn}" },
  rules: [
    {
      when: { field: "name", pattern: generatedId },
      verdict: ownedBy("AgentCore", "it is named like the id of a runtime or gateway, each of which gets one"),
    },
  ],
});

export const unlisted = defineUnlisted({
  aws_bedrockagentcore_oauth2_credential_provider:
    "AWS does not return its client secret, which every update must send again.",
});
