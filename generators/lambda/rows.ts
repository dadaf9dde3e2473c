import { beingDeleted, defineListed, defineUnlisted, unsupported } from "../kit";
import { lambdaFunction } from "./function";
import { layerVersion } from "./layer-version";

const lambda = { service: "lambda", api: "lambda" };

export const provisionedConcurrency = defineListed({
  type: "aws_lambda_provisioned_concurrency_config",
  ...lambda,
  parents: [lambdaFunction],
  parentFields: ["functionName"],
  operation: "ListProvisionedConcurrencyConfigs",
  input: { FunctionName: "{parent.functionName}" },
  items: "ProvisionedConcurrencyConfigs",
  id: "{parent.functionName},{FunctionArn|last}",
  suffix: "{FunctionArn|last} concurrency",
});

export const codeSigningConfig = defineListed({
  type: "aws_lambda_code_signing_config",
  ...lambda,
  operation: "ListCodeSigningConfigs",
  input: { MaxItems: 50 },
  items: "CodeSigningConfigs",
  id: "{CodeSigningConfigArn}",
  name: "{CodeSigningConfigArn|last}",
  exposes: { arn: "{CodeSigningConfigArn}" },
});

export const layerVersionPermission = defineListed({
  type: "aws_lambda_layer_version_permission",
  ...lambda,
  parents: [layerVersion],
  parentFields: ["LayerName", "LayerArn", "Version"],
  operation: "GetLayerVersionPolicy",
  input: { LayerName: "{parent.LayerName}", VersionNumber: "{parent.Version}" },
  id: "{parent.LayerArn},{parent.Version}",
  suffix: "permission",
  noneOn: ["ResourceNotFoundException"],
  exists: { present: "Policy" },
  rules: [
    {
      when: { field: "Policy", pattern: /"Effect"[^]*"Effect"/ },
      verdict: unsupported("its policy has several statements, and an import reads only the first"),
    },
  ],
});

export const capacityProvider = defineListed({
  type: "aws_lambda_capacity_provider",
  ...lambda,
  operation: "ListCapacityProviders",
  items: "CapacityProviders",
  id: "{CapacityProviderArn|last}",
  name: "{CapacityProviderArn|last}",
  exposes: { arn: "{CapacityProviderArn}" },
  rules: [{ when: { field: "State", equals: "Deleting" }, verdict: beingDeleted("its status says so") }],
});

const NO_LISTING = "AWS has no listing, and asking each function would use up the low quota that deploys share.";

export const unlisted = defineUnlisted({
  aws_lambda_function_recursion_config: NO_LISTING,
  aws_lambda_invocation: "It is a call of a function, of which AWS keeps no object.",
  aws_lambda_runtime_management_config: NO_LISTING,
});
