import { DefaultSecurityGroup } from "@cdktf/provider-aws/lib/default-security-group";
import { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import { VpcSecurityGroupEgressRule } from "@cdktf/provider-aws/lib/vpc-security-group-egress-rule";
import { VpcSecurityGroupIngressRule } from "@cdktf/provider-aws/lib/vpc-security-group-ingress-rule";
import type { Construct } from "constructs";
import type { Ec2ManagedPrefixList } from "../../aws/ec2-managed-prefix-list";
import type { Vpc } from "../../aws/vpc";

interface Dependencies {
  coreVpc: Vpc;
  offices: Ec2ManagedPrefixList;
}

export function coreSecurityGroups(scope: Construct, { coreVpc, offices }: Dependencies) {
  const coreDefaultGroup = new DefaultSecurityGroup(scope, "core_default_group", { vpcId: coreVpc.id });

  new VpcSecurityGroupEgressRule(scope, "core_default_group_all_to_anywhere", {
    securityGroupId: coreDefaultGroup.id,
    ipProtocol: "-1",
    cidrIpv4: "0.0.0.0/0",
  });

  new VpcSecurityGroupEgressRule(scope, "core_default_group_all_to_anywhere_ipv6", {
    securityGroupId: coreDefaultGroup.id,
    ipProtocol: "-1",
    cidrIpv6: "::/0",
  });

  const coreApp = new SecurityGroup(scope, "core_app", {
    name: "core-app",
    description: "Application servers",
    vpcId: coreVpc.id,
  });

  new VpcSecurityGroupEgressRule(scope, "core_app_all_to_anywhere", {
    securityGroupId: coreApp.id,
    ipProtocol: "-1",
    cidrIpv4: "0.0.0.0/0",
  });

  new VpcSecurityGroupEgressRule(scope, "core_app_all_to_anywhere_ipv6", {
    securityGroupId: coreApp.id,
    ipProtocol: "-1",
    cidrIpv6: "::/0",
  });

  new VpcSecurityGroupIngressRule(scope, "core_app_ssh_from_prefix_list", {
    securityGroupId: coreApp.id,
    description: "Support",
    ipProtocol: "tcp",
    fromPort: 22,
    toPort: 22,
    prefixListId: offices.id,
  });

  const coreWeb = new SecurityGroup(scope, "core_web", {
    name: "core-web",
    description: "Public entry to the shop",
    vpcId: coreVpc.id,
  });

  new VpcSecurityGroupIngressRule(scope, "core_app_tcp_8080_from_core_web", {
    securityGroupId: coreApp.id,
    description: "Requests",
    ipProtocol: "tcp",
    fromPort: 8080,
    toPort: 8080,
    referencedSecurityGroupId: coreWeb.id,
  });

  new VpcSecurityGroupEgressRule(scope, "core_web_all_to_anywhere", {
    securityGroupId: coreWeb.id,
    ipProtocol: "-1",
    cidrIpv4: "0.0.0.0/0",
  });

  new VpcSecurityGroupEgressRule(scope, "core_web_all_to_anywhere_ipv6", {
    securityGroupId: coreWeb.id,
    ipProtocol: "-1",
    cidrIpv6: "::/0",
  });

  new VpcSecurityGroupIngressRule(scope, "core_web_https_from_anywhere", {
    securityGroupId: coreWeb.id,
    description: "Customers",
    ipProtocol: "tcp",
    fromPort: 443,
    toPort: 443,
    cidrIpv4: "0.0.0.0/0",
  });

  new VpcSecurityGroupIngressRule(scope, "core_web_tcp_9100_from_core_app", {
    securityGroupId: coreWeb.id,
    ipProtocol: "tcp",
    fromPort: 9100,
    toPort: 9100,
    referencedSecurityGroupId: coreApp.id,
  });

  return { coreApp };
}
