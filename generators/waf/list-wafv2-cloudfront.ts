import { defineListing } from "../kit";
import {
  identifyEntity,
  importIdOf,
  ipSets,
  loggingOf,
  regexPatternSets,
  ruleGroups,
  webAclOwner,
  webAcls,
} from "./v2-listings";

export const ipSet = defineListing({
  type: "aws_wafv2_ip_set",
  service: "wafv2_cloudfront",
  scope: "global",
  permissions: ["wafv2:ListIPSets"],
  list: (aws) => ipSets(aws, "CLOUDFRONT"),
  importId: importIdOf,
  identify: identifyEntity,
});

export const regexPatternSet = defineListing({
  type: "aws_wafv2_regex_pattern_set",
  service: "wafv2_cloudfront",
  scope: "global",
  permissions: ["wafv2:ListRegexPatternSets"],
  list: (aws) => regexPatternSets(aws, "CLOUDFRONT"),
  importId: importIdOf,
  identify: identifyEntity,
});

export const ruleGroup = defineListing({
  type: "aws_wafv2_rule_group",
  service: "wafv2_cloudfront",
  scope: "global",
  permissions: ["wafv2:ListRuleGroups"],
  list: (aws) => ruleGroups(aws, "CLOUDFRONT"),
  importId: importIdOf,
  identify: identifyEntity,
});

export const webAcl = defineListing({
  type: "aws_wafv2_web_acl",
  service: "wafv2_cloudfront",
  scope: "global",
  permissions: ["wafv2:ListWebACLs", "wafv2:GetWebACL"],
  list: (aws) => webAcls(aws, "CLOUDFRONT"),
  importId: importIdOf,
  owner: webAclOwner,
  identify: identifyEntity,
});

export const logging = defineListing({
  type: "aws_wafv2_web_acl_logging_configuration",
  service: "wafv2_cloudfront",
  permissions: ["wafv2:GetLoggingConfiguration"],
  parents: [webAcl],
  list: loggingOf,
  importId: ({ ResourceArn }) => ResourceArn,
  identify: () => ({ suffix: "logging" }),
});
