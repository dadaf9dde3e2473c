import { type Call, defineMends, edit, list, type Tree } from "../mend";

const fieldsOf = (call: Call) => call.state("network interface fields");

function giveToService(call: Call, id: unknown, interfaceType: string, description: string) {
  fieldsOf(call).set(String(id), { interfaceType, description, requesterManaged: true, status: "in-use" });
}

export const mountTargets = defineMends("efs", {
  CreateMountTarget: edit(({ NetworkInterfaceId, FileSystemId, MountTargetId }, call) =>
    giveToService(call, NetworkInterfaceId, "efs", `EFS mount target for ${FileSystemId} (${MountTargetId})`),
  ),
});

export default defineMends("ec2", {
  // moto forgets the type, the prefixes and the primary IPv6 address.
  CreateNetworkInterface: edit((body, call) => {
    const { input } = call;
    const fields: Tree = {
      ipv4PrefixSet: { item: list(input, "Ipv4Prefix").map((prefix) => ({ ipv4Prefix: prefix.Ipv4Prefix })) },
      ipv6PrefixSet: { item: list(input, "Ipv6Prefix").map((prefix) => ({ ipv6Prefix: prefix.Ipv6Prefix })) },
    };
    if (input.InterfaceType) fields.interfaceType = input.InterfaceType;
    if (input.EnablePrimaryIpv6 === "true") {
      const addresses = list(input, "Ipv6Addresses");
      fields.ipv6AddressesSet = { item: addresses.map((a, n) => ({ ipv6Address: a.Ipv6Address, isPrimaryIpv6: !n })) };
    }
    fieldsOf(call).set(body.networkInterface.networkInterfaceId, fields);
  }),

  // It makes interfaces for NAT gateways and endpoints, but they look like the user's.
  CreateNatGateway: edit(({ natGateway }, call) => {
    for (const { networkInterfaceId } of list(natGateway, "natGatewayAddressSet", "item")) {
      giveToService(call, networkInterfaceId, "nat_gateway", `Interface for NAT Gateway ${natGateway.natGatewayId}`);
    }
  }),
  CreateVpcEndpoint: edit(({ vpcEndpoint }, call) => {
    for (const id of list(vpcEndpoint, "networkInterfaceIdSet", "item")) {
      giveToService(call, id, "vpc_endpoint", `VPC Endpoint Interface ${vpcEndpoint.vpcEndpointId}`);
    }
  }),

  DescribeNetworkInterfaces: edit((body, call) => {
    for (const eni of list(body, "networkInterfaceSet", "item")) {
      Object.assign(eni, structuredClone(fieldsOf(call).get(eni.networkInterfaceId)));
    }
  }),
});
