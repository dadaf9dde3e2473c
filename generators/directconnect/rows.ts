import { defineListed, defineUnlisted } from "../kit";
import { endedBy, sharedBy } from "../vpc/row-parts";
import { gateway } from "./list-dx";

const dx = { service: "dx", api: "directconnect" };

export const lag = defineListed({
  type: "aws_dx_lag",
  ...dx,
  operation: "DescribeLags",
  items: "lags",
  id: "{lagId}",
  name: "{lagName}",
  tags: "tags",
  exposes: { id: "{lagId}" },
  rules: [endedBy("lagState"), sharedBy("ownerAccount")],
  arn: { kind: "directconnect:dxlag", id: "{rest}" },
});

export const gatewayAssociation = defineListed({
  type: "aws_dx_gateway_association",
  ...dx,
  parents: [gateway],
  operation: "DescribeDirectConnectGatewayAssociations",
  input: { directConnectGatewayId: "{parent.directConnectGatewayId}" },
  items: "directConnectGatewayAssociations",
  parentFields: ["directConnectGatewayId"],
  // A core network's association is its aws_networkmanager_dx_gateway_attachment.
  exists: { present: "associatedGateway.id" },
  id: "{directConnectGatewayId}/{associatedGateway.id}",
  suffix: "{associatedGateway.id}",
  rules: [endedBy("associationState")],
});

export const unlisted = defineUnlisted({
  aws_dx_gateway_association_proposal:
    "A proposal is a request that ends once it is answered. The result is an aws_dx_gateway_association.",
  aws_dx_macsec_key_association: "The provider needs the MACsec key or the secret that holds it.",
  aws_dx_transit_virtual_interface: "The listing of virtual interfaces returns their BGP keys.",
  aws_dx_hosted_private_virtual_interface: "The listing of virtual interfaces returns their BGP keys.",
  aws_dx_hosted_private_virtual_interface_accepter: "The listing of virtual interfaces returns their BGP keys.",
  aws_dx_hosted_public_virtual_interface: "The listing of virtual interfaces returns their BGP keys.",
  aws_dx_hosted_public_virtual_interface_accepter: "The listing of virtual interfaces returns their BGP keys.",
  aws_dx_hosted_transit_virtual_interface: "The listing of virtual interfaces returns their BGP keys.",
  aws_dx_hosted_transit_virtual_interface_accepter: "The listing of virtual interfaces returns their BGP keys.",
});
