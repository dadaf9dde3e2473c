import type { Construct } from "constructs";
import { Eip } from "../../aws/eip";
import { Subnet } from "../../aws/subnet";
import { Vpc } from "../../aws/vpc";

export function fulfilmentNetwork(scope: Construct) {
  const fulfilmentVpc = new Vpc(scope, "fulfilment_vpc", { cidrBlock: "10.70.0.0/16", tags: { Name: "fulfilment" } });

  const fulfilmentA = new Subnet(scope, "fulfilment_a", {
    vpcId: fulfilmentVpc.id,
    cidrBlock: "10.70.1.0/24",
    availabilityZone: "us-east-1a",
    tags: { Name: "fulfilment-a" },
  });

  const bastionEip = new Eip(scope, "bastion_eip", { domain: "vpc", tags: { Name: "bastion" } });

  return { bastionEip, fulfilmentA, fulfilmentVpc };
}
