import type { NetworkAclRuleConfig } from "@cdktf/provider-aws/lib/network-acl-rule";
import { defineGenerator, joinId, type Draft } from "../kit";
import { editableRules, networkAcl } from "./network-acl";

const protocolNames = new Map([
  ["1", "icmp"],
  ["6", "tcp"],
  ["17", "udp"],
]);

export const networkAclRule = defineGenerator({
  type: "aws_network_acl_rule",
  service: "nacl",
  permissions: [],
  parents: [networkAcl],
  list: (_aws, acl) => editableRules(acl).map((rule) => ({ ...rule, aclId: acl.NetworkAclId })),
  importId: (rule) => joinId(":", rule.aclId, rule.RuleNumber, rule.Protocol, String(rule.Egress ?? false)),
  identify: (rule) => ({ suffix: `${rule.Egress ? "out" : "in"} ${rule.RuleNumber}` }),
  config: (rule): Draft<NetworkAclRuleConfig, "aws_network_acl_rule"> => ({
    networkAclId: rule.aclId,
    egress: rule.Egress || undefined,
    ruleNumber: rule.RuleNumber,
    ruleAction: rule.RuleAction,
    protocol: protocolNames.get(rule.Protocol ?? "") ?? rule.Protocol,
    cidrBlock: rule.CidrBlock,
    ipv6CidrBlock: rule.Ipv6CidrBlock,
    fromPort: rule.PortRange?.From,
    toPort: rule.PortRange?.To,
    icmpType: rule.IcmpTypeCode?.Type,
    icmpCode: rule.IcmpTypeCode?.Code,
  }),
  links: { networkAclId: "aws_network_acl" },
  cloudFormation: { type: "AWS::EC2::NetworkAclEntry", otherId: true, parents: ["NetworkAclId"] },
});
