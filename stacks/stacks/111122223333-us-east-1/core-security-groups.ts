import { DefaultSecurityGroup } from "@cdktf/provider-aws/lib/default-security-group";
import { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import { VpcSecurityGroupEgressRule } from "@cdktf/provider-aws/lib/vpc-security-group-egress-rule";
import { VpcSecurityGroupIngressRule } from "@cdktf/provider-aws/lib/vpc-security-group-ingress-rule";
import type { Construct } from "constructs";
import { NetworkInterface } from "../../aws/network-interface";
import { VpcEndpoint } from "../../aws/vpc-endpoint";
import { AwsStack } from "../../lib/aws-stack";
import type { CoreNetwork } from "./core-network";
import type { NetworkResources } from "./network";

interface EgressRuleRow {
  readonly securityGroupId: string;
  readonly cidrIpv6?: string;
  readonly cidrIpv4?: string;
}

export function addCoreSecurityGroups(scope: Construct, network: NetworkResources, coreNetwork: CoreNetwork) {
  const { region } = AwsStack.of(scope);

  const coreDefaultGroup = new DefaultSecurityGroup(scope, "core_default_group", { vpcId: network.core.vpc.id });

  const coreApp = new SecurityGroup(scope, "core_app", {
    name: "core-app",
    description: "Application servers",
    vpcId: network.core.vpc.id,
  });

  const coreWeb = new SecurityGroup(scope, "core_web", {
    name: "core-web",
    description: "Public entry to the shop",
    vpcId: network.core.vpc.id,
  });

  const coreEgressRules: Record<string, EgressRuleRow> = {
    default_group_all_to_anywhere: { securityGroupId: coreDefaultGroup.id, cidrIpv4: "0.0.0.0/0" },
    default_group_all_to_anywhere_ipv6: { securityGroupId: coreDefaultGroup.id, cidrIpv6: "::/0" },
    app_all_to_anywhere: { securityGroupId: coreApp.id, cidrIpv4: "0.0.0.0/0" },
    app_all_to_anywhere_ipv6: { securityGroupId: coreApp.id, cidrIpv6: "::/0" },
    web_all_to_anywhere: { securityGroupId: coreWeb.id, cidrIpv4: "0.0.0.0/0" },
    web_all_to_anywhere_ipv6: { securityGroupId: coreWeb.id, cidrIpv6: "::/0" },
  };

  for (const [key, row] of Object.entries(coreEgressRules)) {
    new VpcSecurityGroupEgressRule(scope, `core_${key}`, {
      securityGroupId: row.securityGroupId,
      ipProtocol: "-1",
      cidrIpv6: row.cidrIpv6,
      cidrIpv4: row.cidrIpv4,
    });
  }

  new VpcSecurityGroupIngressRule(scope, "core_app_ssh_from_prefix_list", {
    securityGroupId: coreApp.id,
    description: "Support",
    ipProtocol: "tcp",
    fromPort: 22,
    toPort: 22,
    prefixListId: network.offices.id,
  });

  new VpcSecurityGroupIngressRule(scope, "core_app_tcp_8080_from_core_web", {
    securityGroupId: coreApp.id,
    description: "Requests",
    ipProtocol: "tcp",
    fromPort: 8080,
    toPort: 8080,
    referencedSecurityGroupId: coreWeb.id,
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

  new VpcEndpoint(scope, "ecr_api_endpoint", {
    vpcId: network.core.vpc.id,
    vpcEndpointType: "Interface",
    serviceName: `com.amazonaws.${region}.ecr.api`,
    subnetIds: [coreNetwork.coreSubnets.private_a.id],
    securityGroupIds: [coreApp.id],
    privateDnsEnabled: true,
  });

  new NetworkInterface(scope, "licence_server", {
    subnetId: coreNetwork.coreSubnets.private_a.id,
    description: "Fixed addresses of the licence server",
    securityGroups: [coreApp.id],
    privateIpList: ["10.40.10.90", "10.40.10.21", "10.40.10.20"],
    privateIpListEnabled: true,
    tags: { Name: "licence-server" },
    lifecycle: {
      // Import leaves this switch unset. Remove this line before you edit the list of addresses.
      ignoreChanges: ["private_ip_list_enabled"],
    },
  });
}
