import {
  GetFunctionCommand,
  LambdaClient,
  paginateListFunctions,
  type FunctionConfiguration,
} from "@aws-sdk/client-lambda";
import type { LambdaFunctionConfig } from "@cdktf/provider-aws/lib/lambda-function";
import {
  checked,
  codeArchive,
  defineGenerator,
  guards,
  keep,
  later,
  listAll,
  MOVED_BY_DEPLOYMENTS,
  need,
  ownedBy,
  waive,
  type BlockOf,
  type Draft,
} from "../kit";
import { invokeArn } from "./arns";
import { signingConfigOf } from "./code-signing";
import { failIfWithheld } from "./withheld";

type FunctionDraft = Draft<LambdaFunctionConfig, "aws_lambda_function">;

const CODE_SOURCE = waive("AWS does not keep where the code came from");

export const lambdaFunction = defineGenerator({
  type: "aws_lambda_function",
  service: "lambda",
  permissions: [
    "lambda:ListFunctions",
    "lambda:GetFunction",
    "lambda:ListTags",
    "lambda:ListCodeSigningConfigs",
    "lambda:GetFunctionCodeSigningConfig",
  ],
  list: (aws) => listAll(aws.client(LambdaClient), paginateListFunctions, { MaxItems: 50 }, (page) => page.Functions),
  importId: ({ FunctionName }) => FunctionName,
  owner({ FunctionName, MasterArn }) {
    if (MasterArn) return ownedBy("Lambda@Edge", "its MasterArn marks a replica");
    return FunctionName?.startsWith("cwsyn-")
      ? ownedBy("CloudWatch Synthetics", "its name starts with cwsyn-")
      : undefined;
  },
  glimpse: ({ FunctionName, FunctionArn, VpcConfig }, aws) => ({
    name: FunctionName,
    vpcId: VpcConfig?.VpcId || undefined,
    isOutsideVpcs: !VpcConfig?.SubnetIds?.length,
    exposes: { function_name: FunctionName, arn: FunctionArn, invoke_arn: invokeArn(aws, FunctionArn) },
  }),
  async read(listed, aws) {
    const functionName = need(listed.FunctionName, "FunctionName");
    const [{ Configuration, Code, Concurrency, Tags, TagsError }, signingConfigArn] = await Promise.all([
      aws.client(LambdaClient).send(new GetFunctionCommand({ FunctionName: functionName })),
      signingConfigOf(aws, listed),
    ]);
    const live = need(Configuration, "Configuration");
    failIfWithheld("environment", live.Environment?.Error);
    failIfWithheld("image settings", live.ImageConfigResponse?.Error);
    failIfWithheld("tags", TagsError);
    return { ...live, functionName, Code, Concurrency, Tags, signingConfigArn };
  },
  identify: ({ functionName, FunctionArn, Tags }, aws) => ({
    name: Tags?.Name ?? functionName,
    exposes: { function_name: functionName, arn: FunctionArn, invoke_arn: invokeArn(aws, FunctionArn) },
  }),
  config(live): FunctionDraft {
    const image = live.ImageConfigResponse?.ImageConfig;
    const instances = live.CapacityProviderConfig?.LambdaManagedInstancesCapacityProviderConfig;
    const [fileSystem] = live.FileSystemConfigs ?? [];
    return {
      functionName: live.functionName,
      description: live.Description,
      role: live.Role,
      packageType: checked(live.PackageType),
      runtime: checked(live.Runtime),
      handler: live.Handler,
      filename: live.PackageType === "Image" ? undefined : codeArchive(`${live.functionName}.zip`, live.Code?.Location),
      imageUri: live.Code?.ImageUri,
      // Once cleared, this and the environment stay behind empty, and the provider reads them as blocks.
      imageConfig: keep(
        image && {
          command: image.Command,
          entryPoint: image.EntryPoint,
          workingDirectory: image.WorkingDirectory,
        },
      ),
      s3Bucket: CODE_SOURCE,
      s3Key: CODE_SOURCE,
      s3ObjectVersion: CODE_SOURCE,
      sourceCodeHash: waive("it makes Terraform upload code"),
      ...later({ codeSha256: waive("it makes Terraform upload code") }),
      architectures: live.Architectures?.filter((name) => name !== "x86_64").map(checked),
      memorySize: live.MemorySize,
      timeout: live.Timeout,
      ephemeralStorage: live.EphemeralStorage?.Size === 512 ? undefined : { size: live.EphemeralStorage?.Size },
      reservedConcurrentExecutions: keep(live.Concurrency?.ReservedConcurrentExecutions),
      layers: live.Layers?.map(({ Arn }) => Arn),
      environment: keep(live.Environment && { variables: live.Environment.Variables }),
      kmsKeyArn: live.KMSKeyArn,
      sourceKmsKeyArn: live.Code?.SourceKMSKeyArn,
      codeSigningConfigArn: live.signingConfigArn,
      vpcConfig: live.VpcConfig?.SubnetIds?.length
        ? {
            subnetIds: live.VpcConfig.SubnetIds,
            securityGroupIds: live.VpcConfig.SecurityGroupIds,
            ipv6AllowedForDualStack: live.VpcConfig.Ipv6AllowedForDualStack,
          }
        : undefined,
      fileSystemConfig: fileSystem && { arn: fileSystem.Arn, localMountPath: fileSystem.LocalMountPath },
      deadLetterConfig: live.DeadLetterConfig?.TargetArn ? { targetArn: live.DeadLetterConfig.TargetArn } : undefined,
      loggingConfig: logging(live),
      tracingConfig: live.TracingConfig?.Mode === "Active" ? { mode: "Active" } : undefined,
      snapStart: live.SnapStart?.ApplyOn === "PublishedVersions" ? { applyOn: "PublishedVersions" } : undefined,
      tenancyConfig: live.TenancyConfig && { tenantIsolationMode: checked(live.TenancyConfig.TenantIsolationMode) },
      durableConfig: live.DurableConfig && {
        executionTimeout: live.DurableConfig.ExecutionTimeout,
        retentionPeriod: live.DurableConfig.RetentionPeriodInDays,
      },
      capacityProviderConfig: instances && {
        lambdaManagedInstancesCapacityProviderConfig: {
          capacityProviderArn: instances.CapacityProviderArn,
          executionEnvironmentMemoryGibPerVcpu: instances.ExecutionEnvironmentMemoryGiBPerVCpu,
          perExecutionEnvironmentMaxConcurrency: instances.PerExecutionEnvironmentMaxConcurrency,
        },
      },
      publish: waive("it tells Terraform to publish a version on each change"),
      publishTo: waive("it tells Terraform where to publish each change"),
      skipDestroy: waive("it only steers how Terraform deletes"),
      replaceSecurityGroupsOnDestroy: waive("it only steers how Terraform deletes"),
      replacementSecurityGroupIds: waive("it only steers how Terraform deletes"),
      tags: live.Tags,
    };
  },
  links: {
    role: "aws_iam_role",
    layers: "aws_lambda_layer_version",
    kmsKeyArn: "aws_kms_key",
    sourceKmsKeyArn: "aws_kms_key",
    "vpcConfig.subnetIds": "aws_subnet",
    "vpcConfig.securityGroupIds": ["aws_security_group", "aws_default_security_group", "aws_vpc"],
    "fileSystemConfig.arn": "aws_efs_access_point",
    "deadLetterConfig.targetArn": ["aws_sqs_queue", "aws_sns_topic"],
    "loggingConfig.logGroup": "aws_cloudwatch_log_group",
  },
  ignore: ({ PackageType, Layers, FileSystemConfigs, signingConfigArn }) => ({
    code_signing_config_arn: signingConfigArn?.startsWith("arn:aws-us-gov:")
      ? "Providers before 6.28 do not read it in GovCloud."
      : undefined,
    image_uri: PackageType === "Image" ? MOVED_BY_DEPLOYMENTS : undefined,
    layers: Layers?.length ? MOVED_BY_DEPLOYMENTS : undefined,
    file_system_config: FileSystemConfigs?.[0]?.S3FilesConfig && guards("its S3 Files settings"),
    filename:
      PackageType === "Image" ? undefined : "The deployed code stays as it is. Remove this to deploy code from here.",
    publish: "An import does not read it.",
  }),
  unreadWithout: { PackageType: "package_type" },
  named: { attribute: "function_name", key: /(^|_)(function|lambda)$/, prefix: /^function:$/, isSetting: true },
  arn: { kind: "lambda:function", id: "{rest}" },
  stateId: "{function_name|after :function:}",
  terraformer: "lambda",
  cloudFormation: "AWS::Lambda::Function",
  moves: { image_uri: { reason: MOVED_BY_DEPLOYMENTS, when: { present: "image_uri" } } },
  diagram: { label: "function", rank: 160 },
});

function logging({
  FunctionName,
  LoggingConfig: live,
}: FunctionConfiguration): BlockOf<FunctionDraft["loggingConfig"]> | undefined {
  const logGroup = live?.LogGroup === `/aws/lambda/${FunctionName ?? ""}` ? undefined : live?.LogGroup;
  if (!live?.LogFormat || (live.LogFormat === "Text" && !logGroup)) return undefined;
  return {
    logFormat: checked(live.LogFormat),
    logGroup,
    applicationLogLevel: checked(live.ApplicationLogLevel),
    systemLogLevel: checked(live.SystemLogLevel),
  };
}
