import { defineListed, defineUnlisted, ownedBy } from "../kit";
import { sharedByArn } from "../vpc/row-parts";

const firewalls = { service: "networkfirewall", api: "network-firewall" };

export const firewall = defineListed({
  type: "aws_networkfirewall_firewall",
  ...firewalls,
  operation: "ListFirewalls",
  items: "Firewalls",
  id: "{FirewallArn}",
  name: "{FirewallName}",
  exposes: { arn: "{FirewallArn}" },
  rules: [
    sharedByArn("FirewallArn", "network-firewall"),
    { when: { field: "FirewallName", prefix: "FMManaged" }, verdict: ownedBy("Firewall Manager", "its name says so") },
  ],
});

export const logging = defineListed({
  type: "aws_networkfirewall_logging_configuration",
  ...firewalls,
  parents: [firewall],
  operation: "DescribeLoggingConfiguration",
  input: { FirewallArn: "{parent.FirewallArn}" },
  exists: { present: "LoggingConfiguration.LogDestinationConfigs" },
  id: "{parent.FirewallArn}",
});

export const policy = defineListed({
  type: "aws_networkfirewall_firewall_policy",
  ...firewalls,
  operation: "ListFirewallPolicies",
  items: "FirewallPolicies",
  id: "{Arn}",
  name: "{Name}",
  exposes: { arn: "{Arn}" },
  rules: [
    sharedByArn("Arn", "network-firewall"),
    { when: { field: "Name", prefix: "FMManaged" }, verdict: ownedBy("Firewall Manager", "its name says so") },
  ],
});

export const ruleGroup = defineListed({
  type: "aws_networkfirewall_rule_group",
  ...firewalls,
  operation: "ListRuleGroups",
  input: { Scope: "ACCOUNT" },
  items: "RuleGroups",
  id: "{Arn}",
  name: "{Name}",
  exposes: { arn: "{Arn}" },
  rules: [
    sharedByArn("Arn", "network-firewall"),
    { when: { field: "Name", prefix: "FMManaged" }, verdict: ownedBy("Firewall Manager", "its name says so") },
  ],
});

export const resourcePolicy = defineListed({
  type: "aws_networkfirewall_resource_policy",
  ...firewalls,
  parents: [policy, ruleGroup],
  operation: "DescribeResourcePolicy",
  input: { ResourceArn: "{parent.Arn}" },
  noneOn: ["ResourceNotFoundException"],
  exists: { present: "Policy" },
  id: "{parent.Arn}",
});

export const tlsInspection = defineListed({
  type: "aws_networkfirewall_tls_inspection_configuration",
  ...firewalls,
  operation: "ListTLSInspectionConfigurations",
  items: "TLSInspectionConfigurations",
  id: "{Arn}",
  name: "{Name}",
  exposes: { arn: "{Arn}" },
});

export const endpointAssociation = defineListed({
  type: "aws_networkfirewall_vpc_endpoint_association",
  ...firewalls,
  operation: "ListVpcEndpointAssociations",
  items: "VpcEndpointAssociations",
  id: "{VpcEndpointAssociationArn}",
  rules: [sharedByArn("VpcEndpointAssociationArn", "network-firewall")],
});

export const unlisted = defineUnlisted({
  aws_networkfirewall_firewall_transit_gateway_attachment_accepter:
    "It accepts the attachment that an aws_networkfirewall_firewall holds in transit_gateway_id.",
});
