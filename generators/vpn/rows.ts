import { beingDeleted, defineListed, ownedBy, unsupported } from "../kit";
import { ec2Api, endedBy } from "../vpc/row-parts";

const clientVpn = { service: "client_vpn", ...ec2Api };

export const clientEndpoint = defineListed({
  type: "aws_ec2_client_vpn_endpoint",
  ...clientVpn,
  operation: "DescribeClientVpnEndpoints",
  items: "ClientVpnEndpoints",
  id: "{ClientVpnEndpointId}",
  vpcId: "{VpcId}",
  tags: "Tags",
  exposes: {
    id: "{ClientVpnEndpointId}",
    arn: "arn:{partition}:ec2:{region}:{account}:client-vpn-endpoint/{ClientVpnEndpointId}",
  },
  rules: [endedBy("Status.Code")],
  arn: { kind: "ec2:client-vpn-endpoint", id: "{rest}" },
});

export const networkAssociation = defineListed({
  type: "aws_ec2_client_vpn_network_association",
  ...clientVpn,
  parents: [clientEndpoint],
  operation: "DescribeClientVpnTargetNetworks",
  input: { ClientVpnEndpointId: "{parent.ClientVpnEndpointId}" },
  items: "ClientVpnTargetNetworks",
  id: "{ClientVpnEndpointId},{AssociationId}",
  suffix: "{TargetNetworkId}",
  vpcId: "{VpcId}",
  rules: [endedBy("Status.Code")],
});

export const clientRoute = defineListed({
  type: "aws_ec2_client_vpn_route",
  ...clientVpn,
  parents: [clientEndpoint],
  operation: "DescribeClientVpnRoutes",
  input: { ClientVpnEndpointId: "{parent.ClientVpnEndpointId}" },
  items: "Routes",
  id: "{ClientVpnEndpointId},{TargetSubnet},{DestinationCidr}",
  suffix: "{DestinationCidr} {TargetSubnet}",
  rules: [
    endedBy("Status.Code"),
    {
      when: { field: "Origin", equals: "associate" },
      verdict: ownedBy("Client VPN", "it came with a subnet's association"),
    },
    { when: { absent: "TargetSubnet" }, verdict: unsupported("the provider needs a route to have a target subnet") },
  ],
});

const listedRule = defineListed({
  type: "aws_ec2_client_vpn_authorization_rule",
  ...clientVpn,
  parents: [clientEndpoint],
  operation: "DescribeClientVpnAuthorizationRules",
  input: { ClientVpnEndpointId: "{parent.ClientVpnEndpointId}" },
  items: "AuthorizationRules",
  id: "{ClientVpnEndpointId},{DestinationCidr},{GroupId|or}",
  suffix: "{DestinationCidr} {GroupId|or all}",
  rules: [
    { when: { field: "Status.Code", equals: ["revoking", "failed"] }, verdict: beingDeleted("its state says so") },
  ],
});

// The id of a rule for all groups has two parts, and the provider refuses an empty third.
export const authorizationRule: typeof listedRule = {
  ...listedRule,
  importId: (...from) => listedRule.importId(...from)?.replace(/,$/, ""),
};

export const concentrator = defineListed({
  type: "aws_vpn_concentrator",
  ...ec2Api,
  operation: "DescribeVpnConcentrators",
  items: "VpnConcentrators",
  service: "vpn_connection",
  id: "{VpnConcentratorId}",
  tags: "Tags",
  exposes: { vpn_concentrator_id: "{VpnConcentratorId}" },
  rules: [endedBy("State")],
});
