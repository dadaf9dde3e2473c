import { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import { VpcSecurityGroupEgressRule } from "@cdktf/provider-aws/lib/vpc-security-group-egress-rule";
import type { Construct } from "constructs";
import type { Vpc } from "../../aws/vpc";

interface Dependencies {
  apps: Vpc;
}

export function appsSecurityGroups(scope: Construct, { apps }: Dependencies) {
  const appsContainers = new SecurityGroup(scope, "apps_containers", {
    name: "apps-containers",
    description: "Containers of the shop",
    vpcId: apps.id,
  });

  new VpcSecurityGroupEgressRule(scope, "apps_containers_all_to_anywhere", {
    securityGroupId: appsContainers.id,
    ipProtocol: "-1",
    cidrIpv4: "0.0.0.0/0",
  });

  return { appsContainers };
}
