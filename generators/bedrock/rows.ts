import { beingDeleted, defineListed, unsupported, type ErrorMatch } from "../kit";

/** What Bedrock answers for a feature that the region or the account has not been given. */
const notOffered: ErrorMatch[] = [
  { name: "AccessDeniedException", message: /your account is not authorized to invoke this API operation/i },
  { name: "ValidationException", message: /unknown ?operation/i },
];

const bedrock = { service: "bedrock", api: "bedrock", noneOn: notOffered };

export const guardrail = defineListed({
  type: "aws_bedrock_guardrail",
  ...bedrock,
  operation: "ListGuardrails",
  items: "guardrails",
  id: "{id},DRAFT",
  name: "{name}",
  exposes: { guardrail_id: "{id}", guardrail_arn: "{arn}" },
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

export const guardrailVersion = defineListed({
  type: "aws_bedrock_guardrail_version",
  ...bedrock,
  parents: [guardrail],
  operation: "ListGuardrails",
  input: { guardrailIdentifier: "{parent.id}" },
  items: "guardrails",
  exists: { field: "version", differs: "DRAFT" },
  id: "{arn},{version}",
  suffix: "v{version}",
});

export const inferenceProfile = defineListed({
  type: "aws_bedrock_inference_profile",
  ...bedrock,
  operation: "ListInferenceProfiles",
  input: { typeEquals: "APPLICATION" },
  items: "inferenceProfileSummaries",
  id: "{inferenceProfileId}",
  name: "{inferenceProfileName}",
  exposes: { id: "{inferenceProfileId}", arn: "{inferenceProfileArn}" },
});

export const invocationLogging = defineListed({
  type: "aws_bedrock_model_invocation_logging_configuration",
  ...bedrock,
  operation: "GetModelInvocationLoggingConfiguration",
  items: "loggingConfig",
  exists: { any: [{ present: "cloudWatchConfig.logGroupName" }, { present: "s3Config.bucketName" }] },
  id: "{region}",
  name: "invocations",
});

export const customModel = defineListed({
  type: "aws_bedrock_custom_model",
  ...bedrock,
  operation: "ListCustomModels",
  input: { isOwned: true },
  items: "modelSummaries",
  detail: { operation: "GetCustomModel", input: { modelIdentifier: "{modelArn}" } },
  id: "{detail.jobArn ?? modelArn}",
  name: "{modelName}",
  exposes: { custom_model_arn: "{modelArn}" },
  holdsData: true,
  rules: [
    {
      when: { absent: "detail.jobArn" },
      verdict: unsupported("the provider imports a model by its customization job, and it has none"),
    },
  ],
});

export const provisionedModelThroughput = defineListed({
  type: "aws_bedrock_provisioned_model_throughput",
  ...bedrock,
  operation: "ListProvisionedModelThroughputs",
  items: "provisionedModelSummaries",
  id: "{provisionedModelArn}",
  name: "{provisionedModelName}",
  exposes: { provisioned_model_arn: "{provisionedModelArn}" },
});
