import {
  EC2Client,
  paginateDescribeSecurityGroupRules,
  type SecurityGroup,
  type SecurityGroupRule,
} from "@aws-sdk/client-ec2";
import type { VpcSecurityGroupIngressRuleConfig } from "@cdktf/provider-aws/lib/vpc-security-group-ingress-rule";
import {
  groupBy,
  indexBy,
  keep,
  listAll,
  ownedBy,
  shared,
  tagMap,
  unless,
  type Aws,
  type Draft,
  type Verdict,
} from "../kit";
import { allSecurityGroups } from "./listings";
import { securityGroupTypes } from "./values";

/** What ingress and egress rules have in common. */

interface Rule extends SecurityGroupRule {
  /** Another account's group is written `<account>/<group>`. */
  readonly peerGroupId: string | undefined;
  readonly peerGroupName: string | undefined;
}

const rulesByGroup = shared(async (aws) =>
  groupBy(
    await listAll(
      aws.client(EC2Client),
      paginateDescribeSecurityGroupRules,
      { MaxResults: 1000 },
      (page) => page.SecurityGroupRules,
    ),
    (rule) => rule.GroupId,
  ),
);

const groupsById = shared(async (aws) => indexBy(await allSecurityGroups(aws), (group) => group.GroupId));

export async function rulesOf(aws: Aws, group: SecurityGroup): Promise<Rule[]> {
  const [rules, groups] = await Promise.all([rulesByGroup(aws), groupsById(aws)]);
  return (rules.get(group.GroupId) ?? []).map((rule) => {
    const { GroupId: id, UserId: account = aws.account } = rule.ReferencedGroupInfo ?? {};
    return {
      ...rule,
      peerGroupId: id && (account === aws.account ? id : `${account}/${id}`),
      peerGroupName: id === group.GroupId ? "self" : id && (groups.get(id)?.GroupName ?? id),
    };
  });
}

/** Kubernetes controllers add rules to groups that the user owns, and mark them only by description. */
export function ruleOwner({ Description: text = "" }: Rule): Verdict | undefined {
  const evidence = `its description is "${text}"`;
  if (text.startsWith("elbv2.k8s.aws/targetGroupBinding=")) return ownedBy("AWS Load Balancer Controller", evidence);
  return text.startsWith("kubernetes.io/rule/nlb/") ? ownedBy("Kubernetes", evidence) : undefined;
}

const trafficNames = new Map([
  ["tcp 22", "ssh"],
  ["tcp 80", "http"],
  ["tcp 443", "https"],
  ["tcp 2049", "nfs"],
  ["tcp 3306", "mysql"],
  ["tcp 3389", "rdp"],
  ["tcp 5432", "postgres"],
  ["tcp 6379", "redis"],
]);

const rangeNames = new Map([
  ["0.0.0.0/0", "anywhere"],
  ["::/0", "anywhere ipv6"],
]);

function isIcmp({ IpProtocol = "" }: Rule): boolean {
  return ["icmp", "icmpv6", "1", "58"].includes(IpProtocol);
}

/** Such as "https from anywhere". */
export function ruleSuffix(rule: Rule): string {
  const ports = isIcmp(rule) ? [] : [...new Set([rule.FromPort, rule.ToPort])].filter((port = -1) => port !== -1);
  const traffic = rule.IpProtocol === "-1" ? "all" : [rule.IpProtocol, ...ports].join(" ");
  const peer = rule.peerGroupName ?? rule.CidrIpv4 ?? rule.CidrIpv6 ?? "prefix list";
  return `${trafficNames.get(traffic) ?? traffic} ${rule.IsEgress ? "to" : "from"} ${rangeNames.get(peer) ?? peer}`;
}

type RuleDraft = Omit<Draft<VpcSecurityGroupIngressRuleConfig, "aws_vpc_security_group_ingress_rule">, "draftOf">;

export function ruleConfig(rule: Rule): RuleDraft {
  return {
    securityGroupId: rule.GroupId,
    // The provider tells an empty description from none.
    description: keep(rule.Description),
    ipProtocol: rule.IpProtocol,
    // For ICMP these are the type and the code, and AWS creates no rule without them.
    fromPort: isIcmp(rule) ? rule.FromPort : unless(rule.FromPort, -1),
    toPort: isIcmp(rule) ? rule.ToPort : unless(rule.ToPort, -1),
    cidrIpv4: rule.CidrIpv4,
    cidrIpv6: rule.CidrIpv6,
    prefixListId: rule.PrefixListId,
    referencedSecurityGroupId: rule.peerGroupId,
    tags: tagMap(rule.Tags),
  };
}

export function ruleIgnores(rule: Rule): Record<string, string | undefined> {
  const reason = isIcmp(rule) ? "The provider imports ICMP's -1 (any) as unset." : undefined;
  return { from_port: rule.FromPort === -1 ? reason : undefined, to_port: rule.ToPort === -1 ? reason : undefined };
}

export const ruleLinks = {
  securityGroupId: securityGroupTypes,
  referencedSecurityGroupId: securityGroupTypes,
  prefixListId: "aws_ec2_managed_prefix_list",
};
