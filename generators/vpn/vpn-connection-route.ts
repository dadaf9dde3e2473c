import { goneByState } from "../ec2/state";
import { defineListing, joinId } from "../kit";
import { vpnConnection } from "./vpn-connection";

export const vpnConnectionRoute = defineListing({
  type: "aws_vpn_connection_route",
  service: "vpn_connection",
  unimportable: "the provider cannot import a VPN connection's static route; it stays in place, unmanaged",
  permissions: [],
  parents: [vpnConnection],
  list: (_aws, { VpnConnectionId, Routes }) => Routes?.map((route) => ({ ...route, VpnConnectionId })),
  importId: (route) => joinId(":", route.DestinationCidrBlock, route.VpnConnectionId),
  owner: (route) => goneByState(route.State),
  cloudFormation: { type: "AWS::EC2::VPNConnectionRoute", otherId: true, parents: ["VpnConnectionId"] },
});
