import {
  GetLayerVersionCommand,
  LambdaClient,
  paginateListLayers,
  paginateListLayerVersions,
} from "@aws-sdk/client-lambda";
import type { LambdaLayerVersionConfig } from "@cdktf/provider-aws/lib/lambda-layer-version";
import { checked, codeArchive, defineGenerator, listAll, need, ownedBy, unlessAbsent, waive, type Draft } from "../kit";

const CODE_SOURCE = waive("AWS does not keep where the code came from");

export const layerVersion = defineGenerator({
  type: "aws_lambda_layer_version",
  service: "lambda",
  permissions: ["lambda:ListLayers", "lambda:ListLayerVersions", "lambda:GetLayerVersion"],
  async list(aws) {
    const lambda = aws.client(LambdaClient);
    const layers = await listAll(lambda, paginateListLayers, { MaxItems: 50 }, (page) => page.Layers);
    const versions = layers.map(({ LayerName }) =>
      unlessAbsent(
        listAll(lambda, paginateListLayerVersions, { LayerName, MaxItems: 50 }, (page) =>
          page.LayerVersions?.map((version) => ({ ...version, LayerName })),
        ),
        "ResourceNotFoundException",
      ),
    );
    return (await Promise.all(versions)).flatMap((found) => found ?? []);
  },
  importId: ({ LayerVersionArn }) => LayerVersionArn,
  owner: ({ LayerName }) =>
    LayerName?.startsWith("cwsyn-") ? ownedBy("CloudWatch Synthetics", "its name starts with cwsyn-") : undefined,
  async read({ LayerName, Version }, aws) {
    const live = await aws.client(LambdaClient).send(new GetLayerVersionCommand({ LayerName, VersionNumber: Version }));
    return { ...live, LayerName, label: `${need(LayerName, "LayerName")}-v${String(need(Version, "Version"))}` };
  },
  identify: ({ label, LayerVersionArn }) => ({ name: label, exposes: { arn: LayerVersionArn } }),
  config: (live): Draft<LambdaLayerVersionConfig, "aws_lambda_layer_version"> => ({
    layerName: live.LayerName,
    description: live.Description,
    // No function's name has a dot, so this never takes a function's file.
    filename: codeArchive(`${live.label}.layer.zip`, live.Content?.Location),
    compatibleRuntimes: live.CompatibleRuntimes?.map(checked),
    compatibleArchitectures: live.CompatibleArchitectures?.map(checked),
    licenseInfo: live.LicenseInfo,
    s3Bucket: CODE_SOURCE,
    s3Key: CODE_SOURCE,
    s3ObjectVersion: CODE_SOURCE,
    sourceCodeHash: waive("it makes Terraform upload code"),
    skipDestroy: waive("it only steers how Terraform deletes"),
  }),
  ignore: () => ({
    filename: "An import does not read it, and a change replaces the version.",
    skip_destroy: "An import does not read it, and a change replaces the version.",
  }),
  crashesWithout: ["Content"],
  terraformer: "lambda",
  cloudFormation: "AWS::Lambda::LayerVersion",
});
