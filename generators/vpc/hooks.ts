import { labelled, texts, type Hooks, type MemberKind, type State } from "../kit/hooks";

const protocolNames: Readonly<Record<string, string>> = { "-1": "all", 1: "icmp", 6: "tcp", 17: "udp", 58: "icmpv6" };

function traffic(protocol: unknown, { from_port: from, to_port: to }: State, peers: string[]): string[] {
  const name = protocolNames[String(protocol)] ?? String(protocol).toLowerCase();
  const hasPorts = ["tcp", "udp", "icmp", "icmpv6"].includes(name);
  const ports = hasPorts ? new Set([from, to].map((port) => (typeof port === "number" ? port : -1))) : [];
  return peers.map((peer) => [name, [...ports].join(" to "), peer].filter(Boolean).join(" "));
}

function groupedTraffic(rule: State, groupId: unknown): string[] {
  const groups = [rule.security_groups, rule.source_security_group_id, rule.self && groupId];
  return traffic(rule.protocol, rule, texts(rule.cidr_blocks, rule.ipv6_cidr_blocks, rule.prefix_list_ids, ...groups));
}

const byController = /^(elbv2\.k8s\.aws\/targetGroupBinding=|kubernetes\.io\/rule\/nlb\/)/;

const groupRules = ["ingress", "egress"].map((direction): MemberKind => ({
  argument: direction,
  members: (rule, id) => (byController.test(String(rule.description)) ? [] : labelled(groupedTraffic(rule, id))),
  declaredBy: {
    [`aws_vpc_security_group_${direction}_rule`]: (rule) => {
      const peers = texts(rule.cidr_ipv4, rule.cidr_ipv6, rule.prefix_list_id, rule.referenced_security_group_id);
      return [rule.security_group_id, traffic(rule.ip_protocol, rule, peers)];
    },
    aws_security_group_rule: (rule) => [
      rule.security_group_id,
      rule.type === direction ? groupedTraffic(rule, rule.security_group_id) : [],
    ],
  },
}));

const aclRules = ["ingress", "egress"].map((direction): MemberKind => ({
  argument: direction,
  members: (rule) => labelled([`rule ${String(rule.rule_no)}`]),
  declaredBy: {
    aws_network_acl_rule: (rule) => [
      rule.network_acl_id,
      Boolean(rule.egress) === (direction === "egress") ? [`rule ${String(rule.rule_number)}`] : [],
    ],
  },
}));

export const securityGroupHooks: Hooks = { members: groupRules };

export const networkAclHooks: Hooks = { members: aclRules };

export const routeTableHooks: Hooks = {
  members: [
    {
      argument: "route",
      members: (route, id) =>
        texts(route.cidr_block, route.ipv6_cidr_block, route.destination_prefix_list_id).map((label) => ({
          label,
          importId: `${id}_${label}`,
        })),
      declaredBy: {
        aws_route: (route) => [
          route.route_table_id,
          texts(route.destination_cidr_block, route.destination_ipv6_cidr_block, route.destination_prefix_list_id),
        ],
      },
    },
  ],
};

export const prefixListHooks: Hooks = {
  members: [
    {
      argument: "entry",
      staysInline: true,
      members: (entry) => labelled(texts(entry.cidr)),
      declaredBy: { aws_ec2_managed_prefix_list_entry: (entry) => [entry.prefix_list_id, texts(entry.cidr)] },
    },
  ],
};
