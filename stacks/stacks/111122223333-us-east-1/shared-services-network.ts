import type { Construct } from "constructs";
import { Subnet } from "../../aws/subnet";
import { Vpc } from "../../aws/vpc";

export function sharedServicesNetwork(scope: Construct) {
  const sharedServicesVpc = new Vpc(scope, "shared_services_vpc", {
    cidrBlock: "10.60.0.0/16",
    tags: { Name: "shared-services" },
  });

  const sharedServicesA = new Subnet(scope, "shared_services_a", {
    vpcId: sharedServicesVpc.id,
    cidrBlock: "10.60.1.0/24",
    availabilityZone: "us-east-1a",
    tags: { Name: "shared-services-a" },
  });

  return { sharedServicesA, sharedServicesVpc };
}
