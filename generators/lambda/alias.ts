import { LambdaClient, paginateListAliases } from "@aws-sdk/client-lambda";
import type { LambdaAliasConfig } from "@cdktf/provider-aws/lib/lambda-alias";
import { defineGenerator, joinId, keep, listAll, MOVED_BY_DEPLOYMENTS, type Draft } from "../kit";
import { invokeArn } from "./arns";
import { lambdaFunction } from "./function";

export const alias = defineGenerator({
  type: "aws_lambda_alias",
  service: "lambda",
  permissions: ["lambda:ListAliases"],
  parents: [lambdaFunction],
  async list(aws, { functionName }) {
    const input = { FunctionName: functionName, MaxItems: 50 };
    const aliases = await listAll(aws.client(LambdaClient), paginateListAliases, input, (page) => page.Aliases);
    return aliases.map((live) => ({ ...live, functionName }));
  },
  importId: ({ functionName, Name }) => joinId("/", functionName, Name),
  identify: ({ functionName, Name, AliasArn }, aws) => ({
    name: joinId("-", functionName, Name),
    exposes: { arn: AliasArn, invoke_arn: invokeArn(aws, AliasArn) },
  }),
  config: (live): Draft<LambdaAliasConfig, "aws_lambda_alias"> => ({
    name: live.Name,
    description: live.Description,
    functionName: live.functionName,
    functionVersion: live.FunctionVersion,
    routingConfig: keep(
      live.RoutingConfig && { additionalVersionWeights: live.RoutingConfig.AdditionalVersionWeights },
    ),
  }),
  links: { functionName: "aws_lambda_function" },
  ignore: () => ({ function_version: MOVED_BY_DEPLOYMENTS, routing_config: MOVED_BY_DEPLOYMENTS }),
  stateId: "{function_name|after :function:}/{name}",
  cloudFormation: { type: "AWS::Lambda::Alias", otherId: true, key: "{id|after :function:|split :|join /}" },
  moves: { function_version: MOVED_BY_DEPLOYMENTS, routing_config: MOVED_BY_DEPLOYMENTS },
});
