import { DescribeKeyPairsCommand, EC2Client } from "@aws-sdk/client-ec2";
import type { KeyPairConfig } from "@cdktf/provider-aws/lib/key-pair";
import { defineGenerator, tagMap, waive, type Draft } from "../kit";

export const keyPair = defineGenerator({
  type: "aws_key_pair",
  service: "ec2_instance",
  permissions: ["ec2:DescribeKeyPairs"],
  list: async (aws) =>
    (await aws.client(EC2Client).send(new DescribeKeyPairsCommand({ IncludePublicKey: true }))).KeyPairs,
  importId: (pair) => pair.KeyName,
  identify: (pair) => ({ name: pair.KeyName, exposes: { key_name: pair.KeyName } }),
  config: (pair): Draft<KeyPairConfig, "aws_key_pair"> => ({
    keyName: pair.KeyName,
    keyNamePrefix: waive("the name is written"),
    publicKey: pair.PublicKey?.trim(),
    tags: tagMap(pair.Tags),
  }),
  ignore: () => ({ public_key: "import does not read it, and a change replaces the key pair" }),
  arn: { kind: "ec2:key-pair" },
  cloudFormation: "AWS::EC2::KeyPair",
});
