import { SecretsmanagerSecret } from "@cdktf/provider-aws/lib/secretsmanager-secret";
import type { Construct } from "constructs";
import type { KmsKey } from "../../aws/kms-key";
import { SsmParameter } from "../../aws/ssm-parameter";

interface Dependencies {
  paymentsKey: KmsKey;
}

export function parameters(scope: Construct, { paymentsKey }: Dependencies) {
  new SsmParameter(scope, "checkout_basket_limit", {
    name: "/checkout/basket-limit",
    description: "The most items in one order",
    type: "String",
    allowedPattern: "^\\d+$",
    value: "250",
    tags: { Team: "payments" },
  });

  new SsmParameter(scope, "checkout_currencies", {
    name: "/checkout/currencies",
    type: "StringList",
    tier: "Advanced",
    value: "USD,EUR,GBP",
  });

  new SecretsmanagerSecret(scope, "checkout_card_processor", {
    name: "checkout/card-processor",
    description: "Credentials for the card processor",
    kmsKeyId: paymentsKey.arn,
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Deny",
          Principal: "*",
          Action: "secretsmanager:DeleteSecret",
          Resource: "*",
        },
      ],
    }),
    tags: { Team: "payments" },
    lifecycle: {
      preventDestroy: true,
      // Only Terraform knows this option, so an import leaves it unset.
      ignoreChanges: ["recovery_window_in_days", "force_overwrite_replica_secret"],
    },
  });
}
