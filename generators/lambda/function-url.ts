import { LambdaClient, paginateListFunctionUrlConfigs } from "@aws-sdk/client-lambda";
import type { LambdaFunctionUrlConfig } from "@cdktf/provider-aws/lib/lambda-function-url";
import { checked, defineGenerator, keep, listAll, type Draft } from "../kit";
import { aliasFirst, qualifierOf } from "./arns";
import { lambdaFunction } from "./function";

export const functionUrl = defineGenerator({
  type: "aws_lambda_function_url",
  service: "lambda",
  permissions: ["lambda:ListFunctionUrlConfigs"],
  parents: [lambdaFunction],
  async list(aws, { functionName }) {
    const input = { FunctionName: functionName, MaxItems: 50 };
    const urls = await listAll(
      aws.client(LambdaClient),
      paginateListFunctionUrlConfigs,
      input,
      (page) => page.FunctionUrlConfigs,
    );
    return urls.map((url) => ({ ...url, functionName, qualifier: qualifierOf(url.FunctionArn) }));
  },
  importId: ({ functionName, qualifier }) => (qualifier ? `${functionName}/${qualifier}` : functionName),
  identify: ({ qualifier, FunctionUrl }) => ({
    suffix: qualifier && `${qualifier} url`,
    exposes: { function_url: FunctionUrl },
  }),
  config: ({ Cors, ...url }): Draft<LambdaFunctionUrlConfig, "aws_lambda_function_url"> => ({
    functionName: url.functionName,
    qualifier: url.qualifier,
    authorizationType: checked(url.AuthType),
    invokeMode: checked(url.InvokeMode),
    cors: keep(
      Cors && {
        allowCredentials: Cors.AllowCredentials,
        allowHeaders: Cors.AllowHeaders,
        allowMethods: Cors.AllowMethods,
        allowOrigins: Cors.AllowOrigins,
        exposeHeaders: Cors.ExposeHeaders,
        maxAge: Cors.MaxAge,
      },
    ),
  }),
  links: { functionName: "aws_lambda_function" },
  after: ({ functionName, qualifier }) => aliasFirst(functionName, qualifier),
  unreadWithout: { InvokeMode: "invoke_mode" },
  stateId: ["{function_name|after :function:}/{qualifier}", "{function_name|after :function:}"],
  cloudFormation: { type: "AWS::Lambda::Url", otherId: true, key: "{id|after :function:|split :|join /}" },
});
