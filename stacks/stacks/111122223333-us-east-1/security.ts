import { CognitoUserGroup } from "@cdktf/provider-aws/lib/cognito-user-group";
import { DataAwsIamRole } from "@cdktf/provider-aws/lib/data-aws-iam-role";
import { SecretsmanagerSecret } from "@cdktf/provider-aws/lib/secretsmanager-secret";
import type { Construct } from "constructs";
import { AcmCertificate } from "../../aws/acm-certificate";
import { CognitoUserPool } from "../../aws/cognito-user-pool";
import { SsmParameter } from "../../aws/ssm-parameter";
import { Wafv2WebAcl } from "../../aws/wafv2-web-acl";
import type { Keys } from "./keys";

export function addSecurity(scope: Construct, keys: Keys) {
  const orderMessagingRole = new DataAwsIamRole(scope, "order_messaging_role", { name: "order-messaging" });

  new AcmCertificate(scope, "api_shop_example", {
    domainName: "api.shop.example",
    validationMethod: "DNS",
    keyAlgorithm: "EC_prime256v1",
  });

  const outletExampleCom = new AcmCertificate(scope, "outlet_example_com", {
    domainName: "outlet.example.com",
    validationMethod: "DNS",
  });

  new AcmCertificate(scope, "shop_example", {
    domainName: "shop.example",
    subjectAlternativeNames: ["*.shop.example", "shop.example"],
    validationMethod: "DNS",
    tags: { Team: "storefront" },
  });

  const storeExampleCom = new AcmCertificate(scope, "store_example_com", {
    domainName: "store.example.com",
    validationMethod: "DNS",
  });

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
    kmsKeyId: keys.paymentsKey.arn,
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

  const shoppers = new CognitoUserPool(scope, "shoppers", { name: "shoppers", lifecycle: { preventDestroy: true } });

  new CognitoUserGroup(scope, "shoppers_support", {
    name: "support",
    userPoolId: shoppers.id,
    precedence: 3,
  });

  new Wafv2WebAcl(scope, "storefront_web_acl", {
    name: "storefront",
    defaultAction: { allow: {} },
    scope: "REGIONAL",
    visibilityConfig: { cloudwatchMetricsEnabled: true, metricName: "storefront", sampledRequestsEnabled: true },
    rule: [
      {
        name: "embargo",
        priority: 1,
        statement: [{ geo_match_statement: [{ country_codes: ["AQ"] }] }],
        visibilityConfig: { cloudwatchMetricsEnabled: true, metricName: "embargo", sampledRequestsEnabled: true },
        action: { block: {} },
      },
    ],
  });

  return { orderMessagingRole, outletExampleCom, storeExampleCom };
}

export type Security = ReturnType<typeof addSecurity>;
