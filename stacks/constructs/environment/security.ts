import { KmsAlias } from "@cdktf/provider-aws/lib/kms-alias";
import type { Construct } from "constructs";
import { AcmCertificate } from "../../aws/acm-certificate";
import { KmsKey } from "../../aws/kms-key";
import type { EnvironmentProps } from "../environment";

export function addSecurity(scope: Construct, name: string, { domain }: EnvironmentProps) {
  const storageKey = new KmsKey(scope, "storage_key", {
    description: "Encrypts the shop's data",
    enableKeyRotation: true,
    lifecycle: { preventDestroy: true },
  });

  new KmsAlias(scope, "storage_alias", { name: `alias/shop-${name}-storage`, targetKeyId: storageKey.id });

  const wildcardShopExampleCom = new AcmCertificate(scope, "wildcard_shop_example_com", {
    domainName: `*.${domain}`,
    validationMethod: "DNS",
  });

  return { storageKey, wildcardShopExampleCom };
}

export type Security = ReturnType<typeof addSecurity>;
