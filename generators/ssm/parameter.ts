import {
  GetParameterCommand,
  GetParametersCommand,
  ListTagsForResourceCommand,
  paginateDescribeParameters,
  SSMClient,
} from "@aws-sdk/client-ssm";
import type { SsmParameterConfig } from "@cdktf/provider-aws/lib/ssm-parameter";
import {
  checked,
  defineGenerator,
  holdsSecret,
  listAll,
  need,
  ownedBy,
  shared,
  tagMap,
  unsupported,
  waive,
  type Aws,
  type Draft,
} from "../kit";
import { anyKey } from "../kms/links";

const batchSize = 10;

const allParameters = shared((aws) =>
  listAll(aws.client(SSMClient), paginateDescribeParameters, { MaxResults: 50 }, (page) => page.Parameters),
);

/** The names to fetch along with each plain parameter. A SecureString is in no batch. */
const batchesByName = shared(async (aws) => {
  const names = (await allParameters(aws))
    .flatMap(({ Name, Type }) => (Name && (Type === "String" || Type === "StringList") ? [Name] : []))
    .sort();
  return new Map(
    names.map((name, n) => {
      const start = n - (n % batchSize);
      return [name, names.slice(start, start + batchSize)];
    }),
  );
});

async function plainValue(name: string, aws: Aws): Promise<string> {
  const Names = need((await batchesByName(aws)).get(name), "known Type");
  const ssm = aws.client(SSMClient);
  const { Parameters } = await ssm.send(new GetParametersCommand({ Names }));
  // A batch leaves out what it cannot find, and the single call says why.
  const found =
    Parameters?.find(({ Name }) => Name === name) ??
    (await ssm.send(new GetParameterCommand({ Name: name }))).Parameter;
  return need(found?.Value, "Value");
}

export const parameter = defineGenerator({
  type: "aws_ssm_parameter",
  service: "ssm",
  permissions: ["ssm:DescribeParameters", "ssm:GetParameters", "ssm:GetParameter", "ssm:ListTagsForResource"],
  list: allParameters,
  importId: ({ Name }) => Name,
  owner({ Name, Type, Policies }) {
    if (Name?.startsWith("/ec2/keypair/key-")) return ownedBy("EC2", "it holds the private half of a key pair");
    if (Policies?.some(({ PolicyType }) => PolicyType === "Expiration")) {
      return unsupported("its policy deletes it when it expires, and an apply would then create it again for good");
    }
    return Type === "SecureString" ? holdsSecret("Terraform would copy its decrypted value into the state") : undefined;
  },
  async read(parameter, aws) {
    const name = need(parameter.Name, "Name");
    const secure = parameter.Type === "SecureString";
    const [value, { TagList }] = await Promise.all([
      secure ? "not-imported" : plainValue(name, aws),
      aws.client(SSMClient).send(new ListTagsForResourceCommand({ ResourceType: "Parameter", ResourceId: name })),
    ]);
    return { ...parameter, secure, value, TagList };
  },
  identify: ({ Name, ARN }) => ({ name: Name, exposes: { name: Name, arn: ARN } }),
  config: (parameter): Draft<SsmParameterConfig, "aws_ssm_parameter"> => ({
    name: parameter.Name,
    description: parameter.Description,
    type: parameter.Type,
    dataType: parameter.DataType === "text" ? undefined : checked(parameter.DataType),
    tier: parameter.Tier === "Standard" ? undefined : parameter.Tier,
    allowedPattern: parameter.AllowedPattern,
    keyId: parameter.KeyId === "alias/aws/ssm" ? undefined : parameter.KeyId,
    value: parameter.value,
    insecureValue: waive("an import fills in value, so this spelling would plan an update"),
    valueWo: waive("conflicts with value, and its version would plan an update"),
    valueWoVersion: waive("goes with valueWo"),
    overwrite: waive("it only tells Terraform how to create the parameter"),
    arn: waive("AWS assigns it"),
    tags: tagMap(parameter.TagList),
  }),
  links: { keyId: anyKey },
  readable: ["value"],
  ignore: ({ secure }) => ({
    value: secure ? "A placeholder: the secret stays in AWS and is never overwritten." : undefined,
  }),
  notes: ({ secure, Policies = [] }) => [
    secure && "Its decrypted value will be in Terraform's plan and state. The code holds a placeholder.",
    Policies.length > 0 && "Its parameter policies are not in the code, and stay as they are.",
  ],
  named: { attribute: "name", key: /(^|_)(parameter|param|value_from)$/, isSetting: true },
  arn: { kind: "ssm:parameter" },
  terraformer: "ssm",
  cloudFormation: "AWS::SSM::Parameter",
  carriers: [{ path: /^(insecure_)?value$/, reading: "setting", all: true }],
  plainWhen: { argument: "value", sibling: "type", values: ["String", "StringList"] },
});
