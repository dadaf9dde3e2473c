import { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import { VpcSecurityGroupEgressRule } from "@cdktf/provider-aws/lib/vpc-security-group-egress-rule";
import type { Construct } from "constructs";
import type { Vpc } from "../../aws/vpc";

interface Dependencies {
  entryVpc: Vpc;
}

export function entrySecurityGroups(scope: Construct, { entryVpc }: Dependencies) {
  const entryBalancers = new SecurityGroup(scope, "entry_balancers", {
    name: "entry-balancers",
    description: "Load balancers of the shop",
    vpcId: entryVpc.id,
  });

  new VpcSecurityGroupEgressRule(scope, "entry_balancers_all_to_anywhere", {
    securityGroupId: entryBalancers.id,
    ipProtocol: "-1",
    cidrIpv4: "0.0.0.0/0",
  });

  return { entryBalancers };
}
