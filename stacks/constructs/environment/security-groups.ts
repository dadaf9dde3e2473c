import { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import { VpcSecurityGroupEgressRule } from "@cdktf/provider-aws/lib/vpc-security-group-egress-rule";
import { VpcSecurityGroupIngressRule } from "@cdktf/provider-aws/lib/vpc-security-group-ingress-rule";
import type { Construct } from "constructs";
import { keysOf, mapRows } from "../../lib/tables";
import type { Network } from "./network";

interface IngressRuleRow {
  readonly securityGroupId: string;
  readonly port: number;
  readonly cidrIpv4?: string;
  readonly referencedSecurityGroupId?: string;
}

export function addSecurityGroups(scope: Construct, name: string, network: Network) {
  const securityGroupDescriptions = { data: "The database", entry: "The load balancer", tasks: "The services" };

  const securityGroups = mapRows(
    securityGroupDescriptions,
    (description: string, key) =>
      new SecurityGroup(scope, key, {
        name: `shop-${name}-${key}`,
        description,
        vpcId: network.vpc.id,
      }),
  );

  for (const key of keysOf(securityGroups)) {
    new VpcSecurityGroupEgressRule(scope, `${key}_all_to_anywhere`, {
      securityGroupId: securityGroups[key].id,
      ipProtocol: "-1",
      cidrIpv4: "0.0.0.0/0",
    });
  }

  const ingressRules: Record<string, IngressRuleRow> = {
    data_postgres_from_tasks: {
      securityGroupId: securityGroups.data.id,
      port: 5432,
      referencedSecurityGroupId: securityGroups.tasks.id,
    },
    entry_http_from_anywhere: { securityGroupId: securityGroups.entry.id, port: 80, cidrIpv4: "0.0.0.0/0" },
    entry_https_from_anywhere: { securityGroupId: securityGroups.entry.id, port: 443, cidrIpv4: "0.0.0.0/0" },
    tasks_tcp_8080_from_entry: {
      securityGroupId: securityGroups.tasks.id,
      port: 8080,
      referencedSecurityGroupId: securityGroups.entry.id,
    },
  };

  for (const [key, row] of Object.entries(ingressRules)) {
    new VpcSecurityGroupIngressRule(scope, key, {
      securityGroupId: row.securityGroupId,
      ipProtocol: "tcp",
      fromPort: row.port,
      toPort: row.port,
      cidrIpv4: row.cidrIpv4,
      referencedSecurityGroupId: row.referencedSecurityGroupId,
    });
  }

  return { byName: securityGroups };
}

export type SecurityGroups = ReturnType<typeof addSecurityGroups>;
