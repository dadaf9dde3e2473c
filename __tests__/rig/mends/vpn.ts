import { defineMends, edit, list } from "../mend";
import { asEc2Reply } from "./ec2-echo";

const replyNames = {
  TunnelOptions: "tunnelOptionSet",
  IKEVersion: "ikeVersionSet",
  DPDTimeoutAction: "dpdTimeoutAction",
  DPDTimeoutSeconds: "dpdTimeoutSeconds",
};

const stockOptions = {
  enableAcceleration: false,
  staticRoutesOnly: false,
  localIpv4NetworkCidr: "0.0.0.0/0",
  remoteIpv4NetworkCidr: "0.0.0.0/0",
  outsideIpAddressType: "PublicIpv4",
  tunnelInsideIpVersion: "ipv4",
  tunnelBandwidth: "standard",
};

/** Moto forgets a connection's options and lacks its static routes. */
export default defineMends("ec2", {
  CreateVpnConnection: edit(({ vpnConnection }, call) => {
    const options = { ...stockOptions, ...asEc2Reply(call.input.Options ?? {}, replyNames) };
    const tunnels = list(options, "tunnelOptionSet", "item");
    for (const n of [0, 1]) {
      tunnels[n] = {
        outsideIpAddress: `203.0.113.${n + 1}`,
        tunnelInsideCidr: `169.254.4${n}.40/30`,
        preSharedKey: `generatedByAws${n}`,
        logOptions: { cloudWatchLogOptions: { logEnabled: false } },
        ...tunnels[n],
      };
    }
    call.state("vpn connections").set(vpnConnection.vpnConnectionId, { options, routes: { item: [] } });
  }),
  CreateVpnConnectionRoute(call) {
    const { VpnConnectionId, DestinationCidrBlock } = call.params;
    const { routes } = call.state("vpn connections").get(VpnConnectionId);
    routes.item.push({ destinationCidrBlock: DestinationCidrBlock, source: "Static", state: "available" });
    return call.answer({ return: true });
  },
  DescribeVpnConnections: edit((body, call) => {
    for (const connection of list(body, "vpnConnectionSet", "item")) {
      Object.assign(connection, call.state("vpn connections").get(connection.vpnConnectionId));
      connection.vpnGatewayId ||= undefined;
    }
  }),
  DescribeVpnGateways: edit((body) => {
    for (const gateway of list(body, "vpnGatewaySet", "item")) {
      if (gateway.availabilityZone === "None") delete gateway.availabilityZone;
    }
  }),
  CreateCustomerGateway: edit(({ customerGateway }, { params, state }) =>
    state("customer gateways").set(customerGateway.customerGatewayId, params),
  ),
  DescribeCustomerGateways: edit((body, call) => {
    for (const gateway of list(body, "customerGatewaySet", "item")) {
      const made = call.state("customer gateways").get(gateway.customerGatewayId);
      if (made)
        Object.assign(gateway, {
          deviceName: made.DeviceName,
          bgpAsn: made.BgpAsn,
          bgpAsnExtended: made.BgpAsnExtended,
        });
    }
  }),
});
