import { ListResourcesForWebACLCommand, ResourceType, WAFV2Client, type Scope } from "@aws-sdk/client-wafv2";
import { defineListing, joinId, unlessAbsent, type Facts, type Generator } from "../kit";
import {
  identifyEntity,
  importIdOf,
  ipSets,
  loggingOf,
  regexPatternSets,
  ruleGroups,
  webAclOwner,
  webAcls,
  type Entity,
} from "./v2-listings";

/** Each call answers for one kind of resource. A CloudFront distribution names its web ACL itself. */
const resourceTypes = (): ResourceType[] => Object.values(ResourceType);

function counterpart(type: string): Facts["cloudFormation"] {
  return { type, otherId: true, key: "{part2}/{part1}/{part3}" };
}

/** WAFv2 has each type in two scopes, which `--resources` names apart. */
function inScope(scope: Scope, service: string): Generator[] {
  const entity = {
    service,
    scope: scope === "CLOUDFRONT" ? ("global" as const) : undefined,
    importId: importIdOf,
    identify: identifyEntity,
    terraformer: service,
    stateId: "{id}/{name}/{scope}",
  };
  const webAcl = defineListing({
    type: "aws_wafv2_web_acl",
    ...entity,
    permissions: ["wafv2:ListWebACLs", "wafv2:GetWebACL"],
    list: (aws) => webAcls(aws, scope),
    owner: webAclOwner,
    cloudFormation: counterpart("AWS::WAFv2::WebACL"),
  });
  return [
    defineListing({
      type: "aws_wafv2_ip_set",
      ...entity,
      permissions: ["wafv2:ListIPSets"],
      list: (aws) => ipSets(aws, scope),
      cloudFormation: counterpart("AWS::WAFv2::IPSet"),
    }),
    defineListing({
      type: "aws_wafv2_regex_pattern_set",
      ...entity,
      permissions: ["wafv2:ListRegexPatternSets"],
      list: (aws) => regexPatternSets(aws, scope),
    }),
    defineListing({
      type: "aws_wafv2_rule_group",
      ...entity,
      permissions: ["wafv2:ListRuleGroups"],
      list: (aws) => ruleGroups(aws, scope),
      cloudFormation: counterpart("AWS::WAFv2::RuleGroup"),
    }),
    webAcl,
    defineListing({
      type: "aws_wafv2_web_acl_logging_configuration",
      service,
      permissions: ["wafv2:GetLoggingConfiguration"],
      parents: [webAcl],
      list: loggingOf,
      importId: ({ ResourceArn }) => ResourceArn,
      identify: () => ({ suffix: "logging" }),
      terraformer: service,
    }),
    ...(scope === "REGIONAL" ? [associations(webAcl)] : []),
  ];
}

function associations(webAcl: Generator<Entity>): Generator {
  return defineListing({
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
    terraformer: "wafv2_regional",
    stateId: "{web_acl_arn},{resource_arn}",
  });
}

export const forCloudFront = inScope("CLOUDFRONT", "wafv2_cloudfront");
export const regional = inScope("REGIONAL", "wafv2_regional");
