import type { Tree } from "../../../__tests__/rig/tree";
import type { Mix } from "../mix";
import { arn, nameOf, numberOf, page, policy, tagsOf, times, type Handlers } from "./kit";

export function lambda(mix: Mix): Handlers {
  const configuration = (n: number): Tree => ({
    FunctionName: nameOf("handler", n),
    FunctionArn: arn("lambda", `function:${nameOf("handler", n)}`),
    Role: arn("iam", `role/${nameOf("task", n)}`),
    Runtime: "nodejs22.x",
    Handler: "index.handler",
    PackageType: "Zip",
    Architectures: ["arm64"],
    CodeSha256: Buffer.alloc(32, n).toString("base64"),
    MemorySize: 512,
    Timeout: 30,
    Version: "$LATEST",
    State: "Active",
    LastUpdateStatus: "Successful",
    Environment: { Variables: { BUCKET: nameOf("data", n), LOG_LEVEL: "info" } },
    TracingConfig: { Mode: "PassThrough" },
    EphemeralStorage: { Size: 512 },
  });
  const functions = times(mix.functions, configuration);
  return {
    ListFunctions({ Marker, MaxItems }) {
      const { items, next } = page(functions, Marker, MaxItems, 50);
      return { Functions: items, NextMarker: next };
    },
    GetFunction: ({ FunctionName }) => ({
      Configuration: configuration(numberOf(FunctionName)),
      Code: { RepositoryType: "S3" },
      Tags: tagsOf(numberOf(FunctionName)),
    }),
    ListVersionsByFunction: ({ FunctionName }) => ({ Versions: [configuration(numberOf(FunctionName))] }),
    GetPolicy: ({ FunctionName }) => ({
      Policy: policy({
        Sid: "events",
        Principal: { Service: "events.amazonaws.com" },
        Action: "lambda:InvokeFunction",
        Resource: configuration(numberOf(FunctionName)).FunctionArn,
      }),
    }),
  };
}

export function logs(mix: Mix): Handlers {
  const groups = times(mix.logGroups, (n) => {
    const logGroupName = `/aws/lambda/${nameOf("handler", n)}`;
    const logGroupArn = arn("logs", `log-group:${logGroupName}`);
    return { logGroupName, logGroupArn, arn: `${logGroupArn}:*`, retentionInDays: 30, logGroupClass: "STANDARD" };
  });
  return {
    DescribeLogGroups({ logGroupNamePrefix = "", nextToken, limit }) {
      const chosen = groups.filter(({ logGroupName }) => logGroupName.startsWith(String(logGroupNamePrefix)));
      const { items, next } = page(chosen, nextToken, limit, 50);
      return { logGroups: items, nextToken: next };
    },
    ListTagsForResource: ({ resourceArn }) => ({ tags: tagsOf(numberOf(resourceArn)) }),
  };
}
