import type { Construct } from "constructs";
import { Subnet } from "../../aws/subnet";
import { Vpc } from "../../aws/vpc";

export function inspectionNetwork(scope: Construct) {
  const inspectionVpc = new Vpc(scope, "inspection_vpc", { cidrBlock: "10.61.0.0/16", tags: { Name: "inspection" } });

  const inspectionA = new Subnet(scope, "inspection_a", {
    vpcId: inspectionVpc.id,
    cidrBlock: "10.61.1.0/24",
    availabilityZone: "us-east-1a",
    tags: { Name: "inspection-a" },
  });

  return { inspectionA, inspectionVpc };
}
