import * as stock from "@cdktf/provider-aws/lib/lambda-function";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  architectures: "x86_64" | "arm64";
  packageType: "Zip" | "Image";
  publishTo: "LATEST_PUBLISHED";
  runtime:
    | "nodejs"
    | "nodejs4.3"
    | "nodejs6.10"
    | "nodejs8.10"
    | "nodejs10.x"
    | "nodejs12.x"
    | "nodejs14.x"
    | "nodejs16.x"
    | "java8"
    | "java8.al2"
    | "java11"
    | "python2.7"
    | "python3.6"
    | "python3.7"
    | "python3.8"
    | "python3.9"
    | "dotnetcore1.0"
    | "dotnetcore2.0"
    | "dotnetcore2.1"
    | "dotnetcore3.1"
    | "dotnet6"
    | "dotnet8"
    | "nodejs4.3-edge"
    | "go1.x"
    | "ruby2.5"
    | "ruby2.7"
    | "provided"
    | "provided.al2"
    | "nodejs18.x"
    | "python3.10"
    | "java17"
    | "ruby3.2"
    | "ruby3.3"
    | "ruby3.4"
    | "python3.11"
    | "nodejs20.x"
    | "provided.al2023"
    | "python3.12"
    | "java21"
    | "python3.13"
    | "nodejs22.x"
    | "nodejs24.x"
    | "python3.14"
    | "java25";
  loggingConfig: {
    applicationLogLevel: "TRACE" | "DEBUG" | "INFO" | "WARN" | "ERROR" | "FATAL";
    logFormat: "JSON" | "Text";
    systemLogLevel: "DEBUG" | "INFO" | "WARN";
  };
  snapStart: {
    applyOn: "PublishedVersions" | "None";
  };
  tenancyConfig: {
    tenantIsolationMode: "PER_TENANT";
  };
  tracingConfig: {
    mode: "Active" | "PassThrough";
  };
}

type Config = Narrowed<stock.LambdaFunctionConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => LambdaFunction;

export type { Config as LambdaFunctionConfig };
export type LambdaFunction = stock.LambdaFunction;
export const LambdaFunction: Constructor = stock.LambdaFunction;
