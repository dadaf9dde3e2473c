import type { VpcSecurityGroupEgressRuleConfig } from "@cdktf/provider-aws/lib/vpc-security-group-egress-rule";
import { defineGenerator, type Draft } from "../kit";
import { defaultSecurityGroup } from "./default-security-group";
import { securityGroup } from "./security-group";
import { ruleConfig, ruleIgnores, ruleLinks, ruleOwner, rulesOf, ruleSuffix } from "./security-group-rule";

export const securityGroupEgressRule = defineGenerator({
  type: "aws_vpc_security_group_egress_rule",
  service: "sg",
  permissions: ["ec2:DescribeSecurityGroupRules"],
  parents: [securityGroup, defaultSecurityGroup],
  list: async (aws, group) => (await rulesOf(aws, group)).filter((rule) => rule.IsEgress),
  importId: (rule) => rule.SecurityGroupRuleId,
  owner: ruleOwner,
  identify: (rule) => ({ suffix: ruleSuffix(rule) }),
  config: (rule): Draft<VpcSecurityGroupEgressRuleConfig, "aws_vpc_security_group_egress_rule"> => ruleConfig(rule),
  links: ruleLinks,
  ignore: ruleIgnores,
  arn: { kind: "ec2:security-group-rule" },
  cloudFormation: { type: "AWS::EC2::SecurityGroupEgress", otherId: true, parents: ["GroupId"] },
});
