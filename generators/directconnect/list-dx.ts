import {
  DescribeConnectionsCommand,
  DescribeDirectConnectGatewaysCommand,
  DescribeVirtualInterfacesCommand,
  DirectConnectClient,
  type VirtualInterface,
} from "@aws-sdk/client-direct-connect";
import {
  defineListing,
  holdsSecret,
  listByToken,
  ownedBy,
  ownedByAnotherAccount,
  tagMap,
  unsupported,
  type Aws,
  type Verdict,
} from "../kit";
import { goneIf } from "../ownership/gone";

const ended = ["deleting", "deleted", "rejected"];

async function interfacesOfType(aws: Aws, ...types: string[]): Promise<VirtualInterface[]> {
  const all = await listByToken(
    (nextToken) =>
      aws.client(DirectConnectClient).send(new DescribeVirtualInterfacesCommand({ maxResults: 100, nextToken })),
    (page) => page.virtualInterfaces,
    (page) => page.nextToken,
  );
  return all.filter(({ virtualInterfaceType = "" }) => types.includes(virtualInterfaceType));
}

function interfaceOwner(
  { virtualInterfaceState, virtualInterfaceType, ownerAccount }: VirtualInterface,
  aws: Aws,
): Verdict {
  return (
    goneIf(virtualInterfaceState, ...ended) ??
    ownedByAnotherAccount(ownerAccount, aws.account) ??
    (virtualInterfaceType === "transit"
      ? unsupported("it is a transit interface, which --id imports as an aws_dx_transit_virtual_interface")
      : holdsSecret("the provider keeps its BGP key in the state"))
  );
}

export const connection = defineListing({
  type: "aws_dx_connection",
  service: "dx",
  permissions: ["directconnect:DescribeConnections"],
  list: (aws) =>
    listByToken(
      (nextToken) =>
        aws.client(DirectConnectClient).send(new DescribeConnectionsCommand({ maxResults: 100, nextToken })),
      (page) => page.connections,
      (page) => page.nextToken,
    ),
  importId: ({ connectionId }) => connectionId,
  owner: ({ connectionState, partnerName, vlan }) =>
    goneIf(connectionState, ...ended) ??
    (partnerName && vlan ? ownedBy(partnerName, "that partner hosts it") : undefined),
  identify: ({ connectionId, connectionName, tags }) => ({
    name: connectionName,
    tags: tagMap(tags),
    exposes: { id: connectionId },
  }),
  arn: { kind: "directconnect:dxcon", id: "{rest}" },
  terraformer: "dx",
});

export const gateway = defineListing({
  type: "aws_dx_gateway",
  service: "dx",
  scope: "global",
  permissions: ["directconnect:DescribeDirectConnectGateways"],
  list: (aws) =>
    listByToken(
      (nextToken) =>
        aws.client(DirectConnectClient).send(new DescribeDirectConnectGatewaysCommand({ maxResults: 100, nextToken })),
      (page) => page.directConnectGateways,
      (page) => page.nextToken,
    ),
  importId: ({ directConnectGatewayId }) => directConnectGatewayId,
  owner: ({ directConnectGatewayState, ownerAccount }, aws) =>
    goneIf(directConnectGatewayState, ...ended) ?? ownedByAnotherAccount(ownerAccount, aws.account),
  identify: ({ directConnectGatewayName }) => ({ name: directConnectGatewayName }),
  terraformer: "dx",
});

export const privateInterface = defineListing({
  type: "aws_dx_private_virtual_interface",
  service: "dx",
  permissions: ["directconnect:DescribeVirtualInterfaces"],
  // Transit interfaces have no listing of their own, so they are accounted for here.
  list: (aws) => interfacesOfType(aws, "private", "transit"),
  importId: ({ virtualInterfaceId }) => virtualInterfaceId,
  owner: interfaceOwner,
  identify: ({ virtualInterfaceName, tags }) => ({ name: virtualInterfaceName, tags: tagMap(tags) }),
  terraformer: "dx",
});

export const publicInterface = defineListing({
  type: "aws_dx_public_virtual_interface",
  service: "dx",
  permissions: ["directconnect:DescribeVirtualInterfaces"],
  list: (aws) => interfacesOfType(aws, "public"),
  importId: ({ virtualInterfaceId }) => virtualInterfaceId,
  owner: interfaceOwner,
  identify: ({ virtualInterfaceName, tags }) => ({ name: virtualInterfaceName, tags: tagMap(tags) }),
  terraformer: "dx",
});
