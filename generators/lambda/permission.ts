import { GetPolicyCommand, LambdaClient } from "@aws-sdk/client-lambda";
import type { LambdaPermissionConfig } from "@cdktf/provider-aws/lib/lambda-permission";
import * as z from "zod";
import {
  checked,
  defineGenerator,
  joinId,
  later,
  need,
  unlessAbsent,
  unsupported,
  waive,
  type Draft,
  type Generator,
} from "../kit";
import { alias } from "./alias";
import { aliasFirst, qualifierOf } from "./arns";
import { lambdaFunction } from "./function";

const policyShape = z.object({ Statement: z.array(z.looseObject({ Sid: z.string().optional() })) });

/** Strict, since a permission re-created without one of its conditions would allow more than it does now. */
const expressible = z.strictObject({
  Sid: z.string(),
  Effect: z.literal("Allow"),
  Action: z.string(),
  Resource: z.string(),
  Principal: z.union([
    z.string(),
    z.strictObject({ Service: z.string() }).transform(({ Service }) => Service),
    z.strictObject({ AWS: z.string() }).transform(({ AWS }) => AWS),
  ]),
  Condition: z
    .strictObject({
      ArnLike: z.strictObject({ "AWS:SourceArn": z.string() }).optional(),
      StringEquals: z
        .partialRecord(
          z.enum(["AWS:SourceAccount", "aws:PrincipalOrgID", "lambda:EventSourceToken", "lambda:FunctionUrlAuthType"]),
          z.string(),
        )
        .optional(),
      Bool: z.strictObject({ "lambda:InvokedViaFunctionUrl": z.literal("true") }).optional(),
    })
    .optional(),
});

const policyHolders: Generator<{ functionName: string; AliasArn?: string }>[] = [lambdaFunction, alias];

export const permission = defineGenerator({
  type: "aws_lambda_permission",
  service: "lambda",
  permissions: ["lambda:GetPolicy"],
  parents: policyHolders,
  async list(aws, { functionName, AliasArn }) {
    const qualifier = qualifierOf(AliasArn);
    const reply = await unlessAbsent(
      aws.client(LambdaClient).send(new GetPolicyCommand({ FunctionName: functionName, Qualifier: qualifier })),
      "ResourceNotFoundException",
    );
    const statements = reply?.Policy ? policyShape.parse(JSON.parse(reply.Policy)).Statement : [];
    return statements.map((raw) => ({
      functionName,
      qualifier,
      sid: raw.Sid,
      statement: expressible.safeParse(raw).data,
    }));
  },
  importId: ({ functionName, qualifier, sid }) =>
    joinId("/", qualifier ? `${functionName}:${qualifier}` : functionName, sid),
  owner: ({ statement }, _, has) =>
    statement && (!statement.Condition?.Bool || has("invoked_via_function_url"))
      ? undefined
      : unsupported("its statement has a condition or a form that the provider has no argument for"),
  identify: ({ sid, statement }) => ({
    // The console's statement ids are random, so the calling service names those better.
    suffix: sid && /[\da-f]{8}-[\da-f]{4}-/.test(sid) ? statement?.Principal.replace(".amazonaws.com", "") : sid,
  }),
  config({ functionName, qualifier, statement }): Draft<LambdaPermissionConfig, "aws_lambda_permission"> {
    const { Sid, Action, Principal, Condition } = need(statement, "statement");
    return {
      statementId: Sid,
      statementIdPrefix: waive("the statement id is written in full"),
      functionName,
      qualifier,
      action: Action,
      principal: Principal,
      principalOrgId: Condition?.StringEquals?.["aws:PrincipalOrgID"],
      sourceArn: Condition?.ArnLike?.["AWS:SourceArn"],
      sourceAccount: Condition?.StringEquals?.["AWS:SourceAccount"],
      eventSourceToken: Condition?.StringEquals?.["lambda:EventSourceToken"],
      functionUrlAuthType: checked(Condition?.StringEquals?.["lambda:FunctionUrlAuthType"]),
      ...later({ invokedViaFunctionUrl: Condition?.Bool && true }),
    };
  },
  links: {
    functionName: "aws_lambda_function",
    principal: ["aws_iam_role", "aws_iam_user"],
    sourceArn: [
      "aws_api_gateway_rest_api",
      "aws_apigatewayv2_api",
      "aws_cloudfront_distribution",
      "aws_cloudwatch_event_rule",
      "aws_cloudwatch_log_group",
      "aws_cloudwatch_metric_alarm",
      "aws_lb_target_group",
      "aws_s3_bucket",
      "aws_secretsmanager_secret",
      "aws_sns_topic",
    ],
  },
  after: ({ functionName, qualifier }) => aliasFirst(functionName, qualifier),
  stateId: [
    "{function_name|after :function:}:{qualifier}/{statement_id ?? id}",
    "{function_name|after :function:}/{statement_id ?? id}",
  ],
  terraformer: "lambda",
  cloudFormation: { type: "AWS::Lambda::Permission", otherId: true, isCompound: true, parents: ["FunctionName"] },
  physicalId: "{id|last|generated}",
  misses: "Permissions on a numbered version of a function.",
});
