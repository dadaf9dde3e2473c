import { InternetGateway } from "@cdktf/provider-aws/lib/internet-gateway";
import { Route } from "@cdktf/provider-aws/lib/route";
import { RouteTable } from "@cdktf/provider-aws/lib/route-table";
import { RouteTableAssociation } from "@cdktf/provider-aws/lib/route-table-association";
import type { Construct } from "constructs";
import { Subnet } from "../../aws/subnet";
import { Vpc } from "../../aws/vpc";

export function entryNetwork(scope: Construct) {
  const entryVpc = new Vpc(scope, "entry_vpc", {
    cidrBlock: "10.60.0.0/16",
    tags: { Environment: "production", Name: "entry" },
  });

  const entryPublicA = new Subnet(scope, "entry_public_a", {
    vpcId: entryVpc.id,
    cidrBlock: "10.60.0.0/24",
    availabilityZone: "us-east-1a",
    tags: { Name: "entry-public-a" },
  });

  const entryPublicB = new Subnet(scope, "entry_public_b", {
    vpcId: entryVpc.id,
    cidrBlock: "10.60.1.0/24",
    availabilityZone: "us-east-1b",
    tags: { Name: "entry-public-b" },
  });

  const entryInternetGateway = new InternetGateway(scope, "entry_internet_gateway", {
    vpcId: entryVpc.id,
    tags: { Name: "entry" },
  });

  const entryPublic = new RouteTable(scope, "entry_public", { vpcId: entryVpc.id, tags: { Name: "entry-public" } });

  new Route(scope, "entry_public_default", {
    routeTableId: entryPublic.id,
    destinationCidrBlock: "0.0.0.0/0",
    gatewayId: entryInternetGateway.id,
  });

  new RouteTableAssociation(scope, "entry_public_a_association", {
    routeTableId: entryPublic.id,
    subnetId: entryPublicA.id,
  });

  new RouteTableAssociation(scope, "entry_public_b_association", {
    routeTableId: entryPublic.id,
    subnetId: entryPublicB.id,
  });

  return { entryPublicA, entryPublicB, entryVpc };
}
