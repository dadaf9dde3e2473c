import { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import { VpcSecurityGroupEgressRule } from "@cdktf/provider-aws/lib/vpc-security-group-egress-rule";
import type { Construct } from "constructs";
import type { Vpc } from "../../aws/vpc";

interface Dependencies {
  data: Vpc;
}

export function dataSecurityGroups(scope: Construct, { data }: Dependencies) {
  const dataStores = new SecurityGroup(scope, "data_stores", {
    name: "data-stores",
    description: "Databases, caches and file systems",
    vpcId: data.id,
  });

  new VpcSecurityGroupEgressRule(scope, "data_stores_all_to_anywhere", {
    securityGroupId: dataStores.id,
    ipProtocol: "-1",
    cidrIpv4: "0.0.0.0/0",
  });

  return { dataStores };
}
