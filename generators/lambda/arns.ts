import type { Aws } from "../kit";

/** The address by which API Gateway calls a function or an alias. */
export function invokeArn({ partition, region }: Aws, arn: string | undefined): string | undefined {
  return arn && `arn:${partition}:apigateway:${region}:lambda:path/2015-03-31/functions/${arn}/invocations`;
}

/** The alias or version that ends a function's ARN. `$LATEST` is the function itself. */
export function qualifierOf(arn: string | undefined): string | undefined {
  const qualifier = arn?.split(":")[7];
  return qualifier === "$LATEST" ? undefined : qualifier;
}

/** Many functions have an alias of the same name, so a qualifier cannot be a reference. */
export function aliasFirst(functionName: string, qualifier: string | undefined): { type: string; importId: string }[] {
  return qualifier ? [{ type: "aws_lambda_alias", importId: `${functionName}/${qualifier}` }] : [];
}

/** What can receive the record of an invocation. */
export const DESTINATIONS = [
  "aws_sqs_queue",
  "aws_sns_topic",
  "aws_s3_bucket",
  "aws_lambda_alias",
  "aws_lambda_function",
  "aws_cloudwatch_event_bus",
];
