import type { NetworkAcl, NetworkAclEntry } from "@aws-sdk/client-ec2";
import type { DefaultNetworkAclConfig } from "@cdktf/provider-aws/lib/default-network-acl";
import { awsDefault, defineGenerator, ownedByAnotherAccount, tagMap, waive, type BlockOf, type Draft } from "../kit";
import { defaultName } from "./default-name";
import { allNetworkAcls } from "./listings";
import { editableRules } from "./network-acl";
import { hasUserTags } from "./values";

type AclDraft = Draft<DefaultNetworkAclConfig, "aws_default_network_acl">;

/** AWS allows everything each way with rule 100, and with rule 101 once the VPC has IPv6. */
function isStockRule({ RuleNumber, RuleAction, Protocol, CidrBlock, Ipv6CidrBlock }: NetworkAclEntry): boolean {
  const everywhere = RuleNumber === 100 ? CidrBlock === "0.0.0.0/0" : RuleNumber === 101 && Ipv6CidrBlock === "::/0";
  return everywhere && RuleAction === "allow" && Protocol === "-1";
}

function isUntouched(acl: NetworkAcl): boolean {
  const rules = editableRules(acl);
  const bothWays = rules.filter(({ RuleNumber }) => RuleNumber === 100).length === 2 && rules.length % 2 === 0;
  return !hasUserTags(acl.Tags) && bothWays && rules.every(isStockRule);
}

function inlineRule(rule: NetworkAclEntry): BlockOf<AclDraft["ingress"]> {
  return {
    ruleNo: rule.RuleNumber,
    action: rule.RuleAction,
    protocol: rule.Protocol,
    cidrBlock: rule.CidrBlock,
    ipv6CidrBlock: rule.Ipv6CidrBlock,
    fromPort: rule.PortRange?.From ?? 0,
    toPort: rule.PortRange?.To ?? 0,
    icmpType: rule.IcmpTypeCode?.Type,
    icmpCode: rule.IcmpTypeCode?.Code,
  };
}

export const defaultNetworkAcl = defineGenerator({
  type: "aws_default_network_acl",
  service: "nacl",
  permissions: ["ec2:DescribeNetworkAcls", "ec2:DescribeVpcs"],
  list: async (aws) => (await allNetworkAcls(aws)).filter((acl) => acl.IsDefault),
  importId: (acl) => acl.NetworkAclId,
  owner: (acl, aws) =>
    ownedByAnotherAccount(acl.OwnerId, aws.account) ??
    (isUntouched(acl) ? awsDefault("it is the VPC's default ACL, with the stock rules") : undefined),
  read: async (acl, aws) => ({ ...acl, name: await defaultName(acl, "default acl", aws) }),
  identify: (acl) => ({ name: acl.name, vpcId: acl.VpcId, exposes: { id: acl.NetworkAclId } }),
  // The rules are inline because this type removes every rule that it does not list.
  config: (acl): AclDraft => ({
    defaultNetworkAclId: acl.NetworkAclId,
    ingress: editableRules(acl)
      .filter((rule) => !rule.Egress)
      .map(inlineRule),
    egress: editableRules(acl)
      .filter((rule) => rule.Egress)
      .map(inlineRule),
    subnetIds: waive("every subnet that no other ACL lists belongs to it"),
    tags: tagMap(acl.Tags),
  }),
  links: { defaultNetworkAclId: "aws_vpc" },
  ignore: () => ({ subnet_ids: "AWS puts every subnet that no other ACL lists in the default one." }),
  sameAs: ["aws_network_acl"],
  terraformer: "nacl",
});
