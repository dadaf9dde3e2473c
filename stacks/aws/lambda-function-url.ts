import * as stock from "@cdktf/provider-aws/lib/lambda-function-url";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  authorizationType: "NONE" | "AWS_IAM";
  invokeMode: "BUFFERED" | "RESPONSE_STREAM";
}

type Config = Narrowed<stock.LambdaFunctionUrlConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => LambdaFunctionUrl;

export type { Config as LambdaFunctionUrlConfig };
export type LambdaFunctionUrl = stock.LambdaFunctionUrl;
export const LambdaFunctionUrl: Constructor = stock.LambdaFunctionUrl;
