import type { Construct } from "constructs";
import { Ec2ManagedPrefixList } from "../../aws/ec2-managed-prefix-list";
import { Eip } from "../../aws/eip";

export function network(scope: Construct) {
  const carrierNetworks = new Ec2ManagedPrefixList(scope, "carrier_networks", {
    name: "carrier-networks",
    addressFamily: "IPv4",
    maxEntries: 5,
    entry: [{ cidr: "172.20.0.0/16" }],
  });

  const offices = new Ec2ManagedPrefixList(scope, "offices", {
    name: "offices",
    addressFamily: "IPv4",
    maxEntries: 10,
    entry: [{ cidr: "198.51.100.0/24", description: "Head office" }, { cidr: "203.0.113.0/26" }],
  });

  const partnerEntryEip = new Eip(scope, "partner_entry_eip", { domain: "vpc", tags: { Name: "partner-entry" } });

  return { carrierNetworks, offices, partnerEntryEip };
}
