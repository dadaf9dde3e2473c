import { ListResourcesForWebACLCommand, ResourceType, WAFV2Client } from "@aws-sdk/client-wafv2";
import { defineListing, joinId, unlessAbsent } from "../kit";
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

/** Each call answers for one kind of resource. A CloudFront distribution names its web ACL itself. */
const resourceTypes = (): ResourceType[] => Object.values(ResourceType);

export const ipSet = defineListing({
  type: "aws_wafv2_ip_set",
  service: "wafv2_regional",
  permissions: ["wafv2:ListIPSets"],
  list: (aws) => ipSets(aws, "REGIONAL"),
  importId: importIdOf,
  identify: identifyEntity,
});

export const regexPatternSet = defineListing({
  type: "aws_wafv2_regex_pattern_set",
  service: "wafv2_regional",
  permissions: ["wafv2:ListRegexPatternSets"],
  list: (aws) => regexPatternSets(aws, "REGIONAL"),
  importId: importIdOf,
  identify: identifyEntity,
});

export const ruleGroup = defineListing({
  type: "aws_wafv2_rule_group",
  service: "wafv2_regional",
  permissions: ["wafv2:ListRuleGroups"],
  list: (aws) => ruleGroups(aws, "REGIONAL"),
  importId: importIdOf,
  identify: identifyEntity,
});

export const webAcl = defineListing({
  type: "aws_wafv2_web_acl",
  service: "wafv2_regional",
  permissions: ["wafv2:ListWebACLs", "wafv2:GetWebACL"],
  list: (aws) => webAcls(aws, "REGIONAL"),
  importId: importIdOf,
  owner: webAclOwner,
  identify: identifyEntity,
});

export const logging = defineListing({
  type: "aws_wafv2_web_acl_logging_configuration",
  service: "wafv2_regional",
  permissions: ["wafv2:GetLoggingConfiguration"],
  parents: [webAcl],
  list: loggingOf,
  importId: ({ ResourceArn }) => ResourceArn,
  identify: () => ({ suffix: "logging" }),
});

export const association = defineListing({
  type: "aws_wafv2_web_acl_association",
  service: "wafv2_regional",
  permissions: [
    "wafv2:ListResourcesForWebACL",
    "amplify:ListResourcesForWebACL",
    "apprunner:ListAssociatedServicesForWebAcl",
    "cognito-idp:ListResourcesForWebACL",
    "ec2:DescribeVerifiedAccessInstanceWebAclAssociations",
  ],
  parents: [webAcl],
  async list(aws, { ARN: WebACLArn }) {
    // A region that lacks a kind of resource calls it an invalid parameter.
    const replies = resourceTypes().map((type) =>
      unlessAbsent(
        aws.client(WAFV2Client).send(new ListResourcesForWebACLCommand({ WebACLArn, ResourceType: type })),
        "WAFInvalidParameterException",
      ),
    );
    return (await Promise.all(replies))
      .flatMap((reply) => reply?.ResourceArns ?? [])
      .map((resourceArn) => ({ WebACLArn, resourceArn }));
  },
  importId: ({ WebACLArn, resourceArn }) => joinId(",", WebACLArn, resourceArn),
  identify: ({ resourceArn }) => ({ suffix: resourceArn }),
});
