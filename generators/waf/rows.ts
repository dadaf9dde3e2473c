import { defineListed, defineUnlisted } from "../kit";
import { webAcls } from "./list-classic";

const [, webAcl] = webAcls;
const classic = { service: "waf_regional", api: "waf-regional" };

export const association = defineListed({
  type: "aws_wafregional_web_acl_association",
  ...classic,
  parents: [webAcl],
  operation: "ListResourcesForWebACL",
  input: ["APPLICATION_LOAD_BALANCER", "API_GATEWAY"].map((ResourceType) => ({
    WebACLId: "{parent.WebACLId}",
    ResourceType,
  })),
  items: "ResourceArns",
  parentFields: ["WebACLId"],
  id: "{parent.WebACLId}:{item}",
  suffix: "{item|last}",
});

export const unlisted = defineUnlisted({
  aws_wafv2_api_key: "The listing returns the keys themselves.",
  aws_wafv2_web_acl_rule_group_association: "aws_wafv2_web_acl holds its rules.",
});
