import { KmsAlias } from "@cdktf/provider-aws/lib/kms-alias";
import type { Construct } from "constructs";
import { KmsKey } from "../../aws/kms-key";
import { AwsStack } from "../../lib/aws-stack";

export function addKeys(scope: Construct) {
  const { account, region } = AwsStack.of(scope);

  const customerDataKey = new KmsKey(scope, "customer_data_key", {
    description: "Encrypts customer data",
    lifecycle: { preventDestroy: true },
  });

  new KmsAlias(scope, "customer_data_alias", { name: "alias/customer-data", targetKeyId: customerDataKey.id });

  const paymentsKey = new KmsKey(scope, "payments_key", {
    description: "Encrypts payment logs and secrets",
    enableKeyRotation: true,
    rotationPeriodInDays: 180,
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { AWS: `arn:aws:iam::${account}:root` },
          Action: "kms:*",
          Resource: "*",
        },
        {
          Effect: "Allow",
          Principal: { Service: `logs.${region}.amazonaws.com` },
          Action: ["kms:Encrypt", "kms:Decrypt"],
          Resource: "*",
        },
      ],
    }),
    tags: { Team: "payments" },
    lifecycle: { preventDestroy: true },
  });

  new KmsAlias(scope, "payments_alias", { name: "alias/payments", targetKeyId: paymentsKey.id });

  const uploadsKey = new KmsKey(scope, "uploads_key", {
    description: "Encrypts uploads",
    lifecycle: { preventDestroy: true },
  });

  new KmsAlias(scope, "uploads_alias", { name: "alias/uploads", targetKeyId: uploadsKey.id });

  new KmsKey(scope, "receipt_signing_key", {
    description: "Receipt signing",
    keyUsage: "SIGN_VERIFY",
    customerMasterKeySpec: "ECC_NIST_P256",
    isEnabled: false,
    lifecycle: { preventDestroy: true },
  });

  return { customerDataKey, paymentsKey, uploadsKey };
}

export type Keys = ReturnType<typeof addKeys>;
