import { DataAwsIamRole } from "@cdktf/provider-aws/lib/data-aws-iam-role";
import { LambdaAlias } from "@cdktf/provider-aws/lib/lambda-alias";
import { LambdaFunctionEventInvokeConfig } from "@cdktf/provider-aws/lib/lambda-function-event-invoke-config";
import type { Construct } from "constructs";
import { LambdaEventSourceMapping } from "../../aws/lambda-event-source-mapping";
import { LambdaFunction } from "../../aws/lambda-function";
import { LambdaFunctionUrl } from "../../aws/lambda-function-url";
import { LambdaLayerVersion } from "../../aws/lambda-layer-version";
import { shopUploadsCorsAllowedOrigins, storefrontTags } from "../../constants";
import { AwsStack } from "../../lib/aws-stack";
import { codePath } from "../../lib/files";
import type { Messaging } from "./messaging";

export function addFunctions(scope: Construct, messaging: Messaging) {
  const { account, region } = AwsStack.of(scope);

  const storefrontFunctionsRole = new DataAwsIamRole(scope, "storefront_functions_role", {
    name: "storefront-functions",
  });

  const thumbnailsFunction = new LambdaFunction(scope, "thumbnails_function", {
    functionName: "thumbnails",
    role: storefrontFunctionsRole.arn,
    packageType: "Image",
    imageUri: `${account}.dkr.ecr.${region}.amazonaws.com/thumbnails:1.4.2`,
    imageConfig: { command: ["app.resize"] },
    memorySize: 2048,
    ephemeralStorage: { size: 4096 },
    tags: storefrontTags,
    lifecycle: {
      ignoreChanges: [
        // Your deployments move it. To set it from here, stop ignoring it.
        "image_uri",
        // An import does not read it.
        "publish",
      ],
    },
  });

  new LambdaEventSourceMapping(scope, "thumbnail_requests_to_thumbnails", {
    functionName: thumbnailsFunction.arn,
    eventSourceArn: messaging.thumbnailRequestsQueue.arn,
    batchSize: 5,
    functionResponseTypes: ["ReportBatchItemFailures"],
    filterCriteria: { filter: [{ pattern: JSON.stringify({ body: { kind: ["product"] } }) }] },
    scalingConfig: { maximumConcurrency: 20 },
    tags: storefrontTags,
  });

  const checkSessionFunction = new LambdaFunction(scope, "check_session_function", {
    functionName: "check-session",
    role: storefrontFunctionsRole.arn,
    runtime: "nodejs22.x",
    handler: "index.handler",
    filename: codePath(`code/${account}/${region}/check-session.zip`),
    tags: storefrontTags,
    lifecycle: {
      ignoreChanges: [
        // The deployed code stays as it is. Remove this to deploy code from here.
        "filename",
        // An import does not read it.
        "publish",
      ],
    },
  });

  const shopCommonV1 = new LambdaLayerVersion(scope, "shop_common_v1", {
    layerName: "shop-common",
    description: "Code that the storefront's functions share",
    filename: codePath(`code/${account}/${region}/shop-common-v1.layer.zip`),
    compatibleRuntimes: ["nodejs22.x"],
    compatibleArchitectures: ["arm64"],
    lifecycle: {
      // An import does not read it, and a change replaces the version.
      ignoreChanges: ["filename", "skip_destroy"],
    },
  });

  const checkoutFunction = new LambdaFunction(scope, "checkout_function", {
    functionName: "checkout",
    description: "Turns a cart into an order",
    role: storefrontFunctionsRole.arn,
    runtime: "nodejs22.x",
    handler: "index.handler",
    filename: codePath(`code/${account}/${region}/checkout.zip`),
    architectures: ["arm64"],
    memorySize: 512,
    timeout: 15,
    reservedConcurrentExecutions: 50,
    layers: [shopCommonV1.arn],
    environment: { variables: { CURRENCY: "USD", logLevel: "info" } },
    deadLetterConfig: { targetArn: messaging.storefrontFailuresQueue.arn },
    loggingConfig: { logFormat: "JSON", applicationLogLevel: "WARN", systemLogLevel: "INFO" },
    tracingConfig: { mode: "Active" },
    tags: storefrontTags,
    lifecycle: {
      ignoreChanges: [
        // Your deployments move it. To set it from here, stop ignoring it.
        "layers",
        // The deployed code stays as it is. Remove this to deploy code from here.
        "filename",
        // An import does not read it.
        "publish",
      ],
    },
  });

  const checkoutLive = new LambdaAlias(scope, "checkout_live", {
    name: "live",
    functionName: checkoutFunction.functionName,
    functionVersion: "1",
    lifecycle: {
      // Your deployments move it. To set it from here, stop ignoring it.
      ignoreChanges: ["function_version", "routing_config"],
    },
  });

  new LambdaFunctionEventInvokeConfig(scope, "checkout_function_live_invoke_config", {
    functionName: checkoutFunction.functionName,
    qualifier: "live",
    maximumEventAgeInSeconds: 300,
    maximumRetryAttempts: 0,
    destinationConfig: { onFailure: { destination: messaging.storefrontFailuresQueue.arn } },
    dependsOn: [checkoutLive],
  });

  new LambdaFunctionUrl(scope, "thumbnails_function_url", {
    functionName: thumbnailsFunction.functionName,
    authorizationType: "AWS_IAM",
    invokeMode: "RESPONSE_STREAM",
    cors: { allowMethods: ["GET"], allowOrigins: [shopUploadsCorsAllowedOrigins], maxAge: 600 },
  });

  return { checkSessionFunction, checkoutFunction, checkoutLive };
}

export type Functions = ReturnType<typeof addFunctions>;
