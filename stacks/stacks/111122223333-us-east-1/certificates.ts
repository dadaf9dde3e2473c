import type { Construct } from "constructs";
import { AcmCertificate } from "../../aws/acm-certificate";

export function certificates(scope: Construct) {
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

  return { outletExampleCom, storeExampleCom };
}
