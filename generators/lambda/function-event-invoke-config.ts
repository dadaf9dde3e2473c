import { LambdaClient, paginateListFunctionEventInvokeConfigs } from "@aws-sdk/client-lambda";
import type { LambdaFunctionEventInvokeConfigConfig } from "@cdktf/provider-aws/lib/lambda-function-event-invoke-config";
import { defineGenerator, keep, listAll, type Draft } from "../kit";
import { aliasFirst, DESTINATIONS, qualifierOf } from "./arns";
import { lambdaFunction } from "./function";

export const functionEventInvokeConfig = defineGenerator({
  type: "aws_lambda_function_event_invoke_config",
  service: "lambda",
  permissions: ["lambda:ListFunctionEventInvokeConfigs"],
  parents: [lambdaFunction],
  async list(aws, { functionName }) {
    const configs = await listAll(
      aws.client(LambdaClient),
      paginateListFunctionEventInvokeConfigs,
      { FunctionName: functionName, MaxItems: 50 },
      (page) => page.FunctionEventInvokeConfigs,
    );
    return configs.map((live) => ({ ...live, functionName, qualifier: qualifierOf(live.FunctionArn) }));
  },
  importId: ({ functionName, qualifier }) => (qualifier ? `${functionName}:${qualifier}` : functionName),
  identify: ({ qualifier }) => ({ suffix: `${qualifier ?? ""} invoke config` }),
  config(live): Draft<LambdaFunctionEventInvokeConfigConfig, "aws_lambda_function_event_invoke_config"> {
    const onSuccess = live.DestinationConfig?.OnSuccess?.Destination;
    const onFailure = live.DestinationConfig?.OnFailure?.Destination;
    return {
      functionName: live.functionName,
      qualifier: live.qualifier,
      maximumEventAgeInSeconds: live.MaximumEventAgeInSeconds,
      maximumRetryAttempts: live.MaximumRetryAttempts === 2 ? undefined : keep(live.MaximumRetryAttempts),
      destinationConfig: {
        onSuccess: onSuccess ? { destination: onSuccess } : undefined,
        onFailure: onFailure ? { destination: onFailure } : undefined,
      },
    };
  },
  links: {
    functionName: "aws_lambda_function",
    "destinationConfig.onSuccess.destination": DESTINATIONS,
    "destinationConfig.onFailure.destination": DESTINATIONS,
  },
  after: ({ functionName, qualifier }) => aliasFirst(functionName, qualifier),
  ignore: ({ MaximumRetryAttempts }) => ({
    maximum_retry_attempts:
      MaximumRetryAttempts === undefined
        ? "It is unset, so Lambda retries twice, but an import reads it as 0."
        : undefined,
  }),
  stateId: ["{function_name|after :function:}:{qualifier}", "{function_name|after :function:}"],
  terraformer: "lambda",
  cloudFormation: {
    type: "AWS::Lambda::EventInvokeConfig",
    otherId: true,
    isCompound: true,
    parents: ["FunctionName"],
  },
});
