import { EC2 } from "@aws-sdk/client-ec2";
import { type Call, defineMends, edit, type Tree } from "../mend";
import { Reply } from "../reply";

const CODE_PATH = "/lambda-code";

/** Settings that moto accepts and then leaves out of its replies, or replaces with its defaults. */
const FORGOTTEN = [
  "CapacityProviderConfig",
  "DeadLetterConfig",
  "DurableConfig",
  "FileSystemConfigs",
  "KMSKeyArn",
  "LoggingConfig",
  "SnapStart",
  "TenancyConfig",
];

const archives = (call: Call) => call.state<Buffer>("lambda archives");
const settings = (call: Call) => call.state("lambda settings");
const unqualified = (arn: string) => arn.split(":").slice(0, 7).join(":");

function keepArchive(call: Call, sha256: string, base64: string | undefined) {
  if (base64) archives(call).set(sha256, Buffer.from(base64, "base64"));
}

/** moto's own URL points at AWS. */
const archiveUrl = (call: Call, sha256: string) =>
  `http://${call.headers.host}${CODE_PATH}?${new URLSearchParams({ sha256 })}`;

const rememberSettings = edit((body, call) => {
  const arn = unqualified(body.FunctionArn);
  settings(call).set(arn, { ...settings(call).get(arn), ...call.params });
  keepArchive(call, body.CodeSha256, call.params.Code?.ZipFile ?? call.params.ZipFile);
});

function restore(live: Tree, call: Call) {
  const given = settings(call).get(unqualified(live.FunctionArn)) ?? {};
  for (const name of FORGOTTEN) live[name] = given[name] ?? live[name];
  const levels = live.LoggingConfig?.LogFormat === "JSON" && { ApplicationLogLevel: "INFO", SystemLogLevel: "INFO" };
  live.LoggingConfig = {
    LogFormat: "Text",
    LogGroup: `/aws/lambda/${live.FunctionName}`,
    ...levels,
    ...live.LoggingConfig,
  };
  live.PackageType ??= "Zip";
  if (!given.ImageConfig) delete live.ImageConfigResponse;
}

/** moto puts every function that has subnets in a VPC that does not exist. */
async function vpcOf({ SubnetIds }: Tree, call: Call): Promise<string | undefined> {
  const { Subnets = [] } = await call.motoClient(EC2).describeSubnets({});
  return Subnets.find(({ SubnetId }) => SubnetId === SubnetIds[0])?.VpcId;
}

export const functions = defineMends("lambda", {
  CreateFunction: rememberSettings,
  UpdateFunctionConfiguration: rememberSettings,
  UpdateFunctionCode: rememberSettings,
  PutFunctionConcurrency: edit((_body, call) =>
    call.state("lambda concurrency").set(`${call.region} ${call.params.FunctionName}`, call.params),
  ),
  ListFunctions: edit(async (body, call) => {
    for (const live of body.Functions) {
      restore(live, call);
      if (live.VpcConfig?.SubnetIds?.length) live.VpcConfig.VpcId = await vpcOf(live.VpcConfig, call);
    }
  }),
  GetFunctionConfiguration: edit(restore),
  GetFunction: edit((body, call) => {
    restore(body.Configuration, call);
    if (body.Code?.Location) body.Code.Location = archiveUrl(call, body.Configuration.CodeSha256);
    // moto takes a reservation of 0 for none.
    const reserved = call.state("lambda concurrency").get(`${call.region} ${body.Configuration.FunctionName}`);
    if (reserved) body.Concurrency = { ReservedConcurrentExecutions: reserved.ReservedConcurrentExecutions };
  }),
  // moto keeps a function's code signing config, but none by itself.
  ListCodeSigningConfigs(call) {
    const arns = new Set([...settings(call).values()].flatMap((given) => given.CodeSigningConfigArn ?? []));
    const inRegion = [...arns].filter((arn) => arn.includes(`:${call.region}:`));
    return call.answer({ CodeSigningConfigs: inRegion.map((CodeSigningConfigArn) => ({ CodeSigningConfigArn })) });
  },
  PublishLayerVersion: edit((body, call) => keepArchive(call, body.Content.CodeSha256, call.params.Content.ZipFile)),
  GetLayerVersion: edit((body, call) => (body.Content.Location = archiveUrl(call, body.Content.CodeSha256))),
});

/** A download is not signed, so it names no service. */
export const downloads = defineMends(
  "",
  {
    [`GET ${CODE_PATH}`](call) {
      const archive = archives(call).get(call.params.sha256);
      return archive
        ? new Reply(call, 200, { "content-type": "application/zip" }, archive)
        : new Reply(call, 404, {}, Buffer.alloc(0));
    },
  },
  "lambda GetFunction",
  "lambda GetLayerVersion",
);
