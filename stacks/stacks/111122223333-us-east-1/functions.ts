import { LambdaAlias } from "@cdktf/provider-aws/lib/lambda-alias";
import { LambdaFunctionEventInvokeConfig } from "@cdktf/provider-aws/lib/lambda-function-event-invoke-config";
import type { Construct } from "constructs";
import { LambdaEventSourceMapping } from "../../aws/lambda-event-source-mapping";
import { LambdaFunction } from "../../aws/lambda-function";
import { LambdaFunctionUrl } from "../../aws/lambda-function-url";
import { LambdaLayerVersion } from "../../aws/lambda-layer-version";
import type { SqsQueue } from "../../aws/sqs-queue";
import { codePath } from "../../lib/files";

interface Dependencies {
  storefrontFailures: SqsQueue;
  thumbnailRequests: SqsQueue;
}

export function functions(scope: Construct, { storefrontFailures, thumbnailRequests }: Dependencies) {
  const thumbnails = new LambdaFunction(scope, "thumbnails", {
    functionName: "thumbnails",
    role: "arn:aws:iam::111122223333:role/storefront-functions",
    packageType: "Image",
    imageUri: "111122223333.dkr.ecr.us-east-1.amazonaws.com/thumbnails:1.4.2",
    imageConfig: { command: ["app.resize"] },
    memorySize: 2048,
    ephemeralStorage: { size: 4096 },
    tags: { Environment: "production", Team: "storefront" },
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
    functionName: thumbnails.arn,
    eventSourceArn: thumbnailRequests.arn,
    batchSize: 5,
    functionResponseTypes: ["ReportBatchItemFailures"],
    filterCriteria: { filter: [{ pattern: JSON.stringify({ body: { kind: ["product"] } }) }] },
    scalingConfig: { maximumConcurrency: 20 },
    tags: { Environment: "production", Team: "storefront" },
  });

  const checkSession = new LambdaFunction(scope, "check_session", {
    functionName: "check-session",
    role: "arn:aws:iam::111122223333:role/storefront-functions",
    runtime: "nodejs22.x",
    handler: "index.handler",
    filename: codePath("code/111122223333/us-east-1/check-session.zip"),
    tags: { Environment: "production", Team: "storefront" },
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
    filename: codePath("code/111122223333/us-east-1/shop-common-v1.layer.zip"),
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
    role: "arn:aws:iam::111122223333:role/storefront-functions",
    runtime: "nodejs22.x",
    handler: "index.handler",
    filename: codePath("code/111122223333/us-east-1/checkout.zip"),
    architectures: ["arm64"],
    memorySize: 512,
    timeout: 15,
    reservedConcurrentExecutions: 50,
    layers: [shopCommonV1.arn],
    environment: { variables: { CURRENCY: "USD", logLevel: "info" } },
    deadLetterConfig: { targetArn: storefrontFailures.arn },
    loggingConfig: { logFormat: "JSON", applicationLogLevel: "WARN", systemLogLevel: "INFO" },
    tracingConfig: { mode: "Active" },
    tags: { Environment: "production", Team: "storefront" },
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
    destinationConfig: { onFailure: { destination: storefrontFailures.arn } },
    dependsOn: [checkoutLive],
  });

  new LambdaFunctionUrl(scope, "thumbnails_url", {
    functionName: thumbnails.functionName,
    authorizationType: "AWS_IAM",
    invokeMode: "RESPONSE_STREAM",
    cors: { allowMethods: ["GET"], allowOrigins: ["https://shop.example.com"], maxAge: 600 },
  });

  return { checkSession, checkoutFunction, checkoutLive };
}
