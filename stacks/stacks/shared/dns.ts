import { Route53Zone } from "@cdktf/provider-aws/lib/route53-zone";
import type { Construct } from "constructs";
import { Route53Record } from "../../aws/route53-record";

export function addDns(scope: Construct) {
  const shopExampleCom = new Route53Zone(scope, "shop_example_com", { name: "shop.example.com", comment: "" });

  new Route53Record(scope, "shop_example_com_mx", {
    zoneId: shopExampleCom.zoneId,
    name: "shop.example.com",
    type: "MX",
    ttl: 3600,
    records: ["10 mail.example.com"],
  });

  new Route53Record(scope, "shop_example_com_txt", {
    zoneId: shopExampleCom.zoneId,
    name: "shop.example.com",
    type: "TXT",
    ttl: 3600,
    records: ["v=spf1 mx -all"],
  });
}
