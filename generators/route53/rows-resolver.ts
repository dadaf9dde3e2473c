import { awsDefault, defineListed, ownedBy } from "../kit";
import { endedBy, sharedBy } from "../vpc/row-parts";

const resolver = { service: "route53resolver", api: "route53resolver" };

export const endpoint = defineListed({
  type: "aws_route53_resolver_endpoint",
  ...resolver,
  operation: "ListResolverEndpoints",
  items: "ResolverEndpoints",
  id: "{Id}",
  name: "{Name}",
  vpcId: "{HostVPCId}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  rules: [endedBy("Status")],
});

export const rule = defineListed({
  type: "aws_route53_resolver_rule",
  ...resolver,
  operation: "ListResolverRules",
  items: "ResolverRules",
  id: "{Id}",
  name: "{Name ?? DomainName}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  rules: [
    {
      when: { field: "Id", prefix: "rslvr-autodefined" },
      verdict: ownedBy("AWS", "Resolver defines it for every VPC"),
    },
    endedBy("Status"),
    sharedBy("OwnerId"),
  ],
});

// It has no parent, since the rule is often another account's.
export const ruleAssociation = defineListed({
  type: "aws_route53_resolver_rule_association",
  ...resolver,
  operation: "ListResolverRuleAssociations",
  items: "ResolverRuleAssociations",
  id: "{Id}",
  name: "{Name}",
  vpcId: "{VPCId}",
  rules: [
    {
      when: { field: "ResolverRuleId", prefix: "rslvr-autodefined" },
      verdict: ownedBy("AWS", "Resolver defines it for every VPC"),
    },
    endedBy("Status"),
  ],
});

export const queryLogConfig = defineListed({
  type: "aws_route53_resolver_query_log_config",
  ...resolver,
  operation: "ListResolverQueryLogConfigs",
  items: "ResolverQueryLogConfigs",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  rules: [endedBy("Status"), sharedBy("OwnerId")],
});

export const queryLogAssociation = defineListed({
  type: "aws_route53_resolver_query_log_config_association",
  ...resolver,
  operation: "ListResolverQueryLogConfigAssociations",
  items: "ResolverQueryLogConfigAssociations",
  id: "{Id}",
  name: "{ResourceId}",
  vpcId: "{ResourceId}",
  rules: [endedBy("Status")],
});

export const config = defineListed({
  type: "aws_route53_resolver_config",
  ...resolver,
  operation: "ListResolverConfigs",
  items: "ResolverConfigs",
  id: "{Id}",
  name: "{ResourceId}",
  vpcId: "{ResourceId}",
  rules: [
    sharedBy("OwnerId"),
    {
      when: { field: "AutodefinedReverse", differs: ["DISABLED", "DISABLING"] },
      verdict: awsDefault("its reverse rules are not turned off"),
    },
  ],
});

export const dnssecConfig = defineListed({
  type: "aws_route53_resolver_dnssec_config",
  ...resolver,
  operation: "ListResolverDnssecConfigs",
  items: "ResolverDnssecConfigs",
  exists: { field: "ValidationStatus", equals: ["ENABLED", "ENABLING"] },
  id: "{Id}",
  name: "{ResourceId}",
  vpcId: "{ResourceId}",
  rules: [sharedBy("OwnerId")],
});

export const firewallConfig = defineListed({
  type: "aws_route53_resolver_firewall_config",
  ...resolver,
  operation: "ListFirewallConfigs",
  items: "FirewallConfigs",
  id: "{Id}",
  name: "{ResourceId}",
  vpcId: "{ResourceId}",
  rules: [
    sharedBy("OwnerId"),
    { when: { field: "FirewallFailOpen", differs: "ENABLED" }, verdict: awsDefault("it does not fail open") },
  ],
});

export const domainList = defineListed({
  type: "aws_route53_resolver_firewall_domain_list",
  ...resolver,
  operation: "ListFirewallDomainLists",
  items: "FirewallDomainLists",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  rules: [{ when: { present: "ManagedOwnerName" }, verdict: ownedBy("AWS", "it names the service that manages it") }],
});

export const ruleGroup = defineListed({
  type: "aws_route53_resolver_firewall_rule_group",
  ...resolver,
  operation: "ListFirewallRuleGroups",
  items: "FirewallRuleGroups",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  rules: [sharedBy("OwnerId")],
});

export const firewallRule = defineListed({
  type: "aws_route53_resolver_firewall_rule",
  ...resolver,
  parents: [ruleGroup],
  operation: "ListFirewallRules",
  input: { FirewallRuleGroupId: "{parent.Id}" },
  items: "FirewallRules",
  id: "{FirewallRuleGroupId}:{FirewallDomainListId ?? FirewallThreatProtectionId}",
  suffix: "{Name}",
});

export const ruleGroupAssociation = defineListed({
  type: "aws_route53_resolver_firewall_rule_group_association",
  ...resolver,
  operation: "ListFirewallRuleGroupAssociations",
  items: "FirewallRuleGroupAssociations",
  id: "{Id}",
  name: "{Name}",
  vpcId: "{VpcId}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  rules: [
    endedBy("Status"),
    { when: { present: "ManagedOwnerName" }, verdict: ownedBy("AWS", "it names the service that manages it") },
  ],
});

const profiles = { service: "route53profiles", api: "route53profiles" };

export const profile = defineListed({
  type: "aws_route53profiles_profile",
  ...profiles,
  operation: "ListProfiles",
  items: "ProfileSummaries",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  rules: [
    {
      when: { field: "ShareStatus", equals: "SHARED_WITH_ME" },
      verdict: ownedBy("another account", "it is shared with this one"),
    },
  ],
});

export const profileAssociation = defineListed({
  type: "aws_route53profiles_association",
  ...profiles,
  operation: "ListProfileAssociations",
  items: "ProfileAssociations",
  id: "{Id}",
  name: "{Name}",
  vpcId: "{ResourceId}",
  rules: [endedBy("Status"), sharedBy("OwnerId")],
});

export const profileResource = defineListed({
  type: "aws_route53profiles_resource_association",
  ...profiles,
  parents: [profile],
  operation: "ListProfileResourceAssociations",
  input: { ProfileId: "{parent.Id}" },
  items: "ProfileResourceAssociations",
  id: "{Id}",
  name: "{Name}",
  rules: [endedBy("Status"), sharedBy("OwnerId")],
});
