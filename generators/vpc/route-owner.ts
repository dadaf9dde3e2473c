import type { Route } from "@aws-sdk/client-ec2";
import { orUnknown, ownedBy, type Aws, type Verdict } from "../kit";
import { interfacesById } from "./listings";

/** The service that put a route in a user's table, if one did. */
export async function routeOwner(route: Route, aws: Aws): Promise<Verdict | undefined> {
  const { GatewayId: gateway, NetworkInterfaceId: eniId } = route;
  // Not by its origin: a local route that the user pointed at an appliance keeps the origin CreateRouteTable.
  if (gateway === "local") return ownedBy("the VPC", "its target is local");
  if (gateway === "VpcLattice") return ownedBy("VPC Lattice", "its target is VpcLattice");
  if (route.Origin === "EnableVgwRoutePropagation")
    return ownedBy("VPN gateway", `${orUnknown(gateway)} propagates it`);
  if (route.Origin === "Advertisement") return ownedBy("VPC Route Server", "its Origin is Advertisement");
  if (route.DestinationPrefixListId && gateway?.startsWith("vpce-")) {
    return ownedBy("VPC endpoint", `${gateway} adds it to each of its route tables`);
  }
  if (!eniId) return undefined;

  const eni = (await interfacesById(aws)).get(eniId);
  if (eni?.TagSet?.some(({ Key }) => Key === "AmazonFSx.FileSystemId")) {
    return ownedBy("FSx", `its target ${eniId} has the tag AmazonFSx.FileSystemId`);
  }
  const holder = eni?.Attachment?.InstanceOwnerId;
  return holder && eni.OwnerId && holder !== eni.OwnerId
    ? ownedBy("an AWS service", `its target ${eniId} is attached by ${holder}`)
    : undefined;
}
