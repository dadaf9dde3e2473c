import type { Construct } from "constructs";
import { Subnet } from "../../aws/subnet";
import { Vpc } from "../../aws/vpc";

export function dataNetwork(scope: Construct) {
  const data = new Vpc(scope, "data", { cidrBlock: "10.60.0.0/16", tags: { Name: "data" } });

  const dataA = new Subnet(scope, "data_a", {
    vpcId: data.id,
    cidrBlock: "10.60.0.0/24",
    availabilityZone: "us-east-1a",
    tags: { Name: "data-a" },
  });

  const dataB = new Subnet(scope, "data_b", {
    vpcId: data.id,
    cidrBlock: "10.60.1.0/24",
    availabilityZone: "us-east-1b",
    tags: { Name: "data-b" },
  });

  return { data, dataA, dataB };
}
