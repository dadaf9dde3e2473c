import type { Construct } from "constructs";
import { Wafv2WebAcl } from "../../aws/wafv2-web-acl";

export function waf(scope: Construct) {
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
}
