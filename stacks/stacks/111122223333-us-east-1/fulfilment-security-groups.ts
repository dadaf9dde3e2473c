import { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import { VpcSecurityGroupEgressRule } from "@cdktf/provider-aws/lib/vpc-security-group-egress-rule";
import type { Construct } from "constructs";
import type { Vpc } from "../../aws/vpc";

interface Dependencies {
  fulfilmentVpc: Vpc;
}

export function fulfilmentSecurityGroups(scope: Construct, { fulfilmentVpc }: Dependencies) {
  const fulfilmentHosts = new SecurityGroup(scope, "fulfilment_hosts", {
    name: "fulfilment-hosts",
    description: "Fulfilment hosts",
    vpcId: fulfilmentVpc.id,
  });

  new VpcSecurityGroupEgressRule(scope, "fulfilment_hosts_all_to_anywhere", {
    securityGroupId: fulfilmentHosts.id,
    ipProtocol: "-1",
    cidrIpv4: "0.0.0.0/0",
  });

  return { fulfilmentHosts };
}
