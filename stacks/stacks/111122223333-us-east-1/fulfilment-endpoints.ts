import type { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import type { Construct } from "constructs";
import { NetworkInterface } from "../../aws/network-interface";
import type { Subnet } from "../../aws/subnet";

interface Dependencies {
  fulfilmentA: Subnet;
  fulfilmentHosts: SecurityGroup;
}

export function fulfilmentEndpoints(scope: Construct, { fulfilmentA, fulfilmentHosts }: Dependencies) {
  const searchReplication = new NetworkInterface(scope, "search_replication", {
    subnetId: fulfilmentA.id,
    securityGroups: [fulfilmentHosts.id],
    privateIps: ["10.70.1.21"],
    tags: { Name: "search-replication" },
  });

  return { searchReplication };
}
