import type { VpcSecurityGroupIngressRuleConfig } from "@cdktf/provider-aws/lib/vpc-security-group-ingress-rule";
import { defineGenerator, type Draft } from "../kit";
import { defaultSecurityGroup } from "./default-security-group";
import { securityGroup } from "./security-group";
import { ruleConfig, ruleIgnores, ruleLinks, ruleOwner, rulesOf, ruleSuffix } from "./security-group-rule";

export const securityGroupIngressRule = defineGenerator({
  type: "aws_vpc_security_group_ingress_rule",
  service: "sg",
  permissions: ["ec2:DescribeSecurityGroupRules"],
  parents: [securityGroup, defaultSecurityGroup],
  list: async (aws, group) => (await rulesOf(aws, group)).filter((rule) => !rule.IsEgress),
  importId: (rule) => rule.SecurityGroupRuleId,
  owner: ruleOwner,
  identify: (rule) => ({ suffix: ruleSuffix(rule) }),
  config: (rule): Draft<VpcSecurityGroupIngressRuleConfig, "aws_vpc_security_group_ingress_rule"> => ruleConfig(rule),
  links: ruleLinks,
  ignore: ruleIgnores,
  arn: { kind: "ec2:security-group-rule" },
  cloudFormation: { type: "AWS::EC2::SecurityGroupIngress", otherId: true, parents: ["GroupId", "GroupName"] },
});
