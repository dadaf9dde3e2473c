import { defineSeeds } from "../rig/seeds";

const trust = { Effect: "Allow", Principal: { Service: "lambda.amazonaws.com" }, Action: "sts:AssumeRole" };
const ImageUri = "{{account}}.dkr.ecr.{{region}}.amazonaws.com/checkout:1";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "iam CreateRole",
      input: {
        RoleName: "checkout-runner",
        AssumeRolePolicyDocument: JSON.stringify({ Version: "2012-10-17", Statement: [trust] }),
      },
      as: "runner",
    },
    {
      call: "lambda CreateFunction",
      input: {
        FunctionName: "checkout",
        Role: "{{runner.Role.Arn}}",
        PackageType: "Image",
        Code: { ImageUri },
        Publish: true,
      },
    },
    { call: "lambda CreateAlias", input: { FunctionName: "checkout", Name: "live", FunctionVersion: "1" } },
    {
      call: "lambda PutProvisionedConcurrencyConfig",
      input: { FunctionName: "checkout", Qualifier: "live", ProvisionedConcurrentExecutions: 3 },
      type: "aws_lambda_provisioned_concurrency_config",
      holds: { provisioned_concurrent_executions: 3 },
      plans: { function_name: "checkout", qualifier: "live" },
    },
    { call: "lambda PublishLayerVersion", input: { LayerName: "tools", Content: { ZipFile: "tools" } } },
    {
      call: "lambda AddLayerVersionPermission",
      input: {
        LayerName: "tools",
        VersionNumber: 1,
        StatementId: "partner",
        Action: "lambda:GetLayerVersion",
        Principal: "*",
      },
      type: "aws_lambda_layer_version_permission",
      holds: { statement_id: "partner", principal: "*" },
    },
  ],
});
