import { awsDefault, defineListed } from "../kit";

export const encryptionByDefault = defineListed({
  type: "aws_ebs_encryption_by_default",
  service: "ebs",
  api: "ec2",
  operation: "GetEbsEncryptionByDefault",
  id: "default",
  name: "ebs",
  rules: [{ when: { field: "EbsEncryptionByDefault", equals: false }, verdict: awsDefault("it is off") }],
});
